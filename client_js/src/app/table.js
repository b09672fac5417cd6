// What a match alone shows up to its first roll. The front page fetches it ahead, and every byte of
// it delays that roll, so the rest of a table belongs in `later.js`, shown through `lazy`.

export { TablePage } from "../pages/table/TablePage.jsx";
