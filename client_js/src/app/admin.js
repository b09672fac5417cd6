// The admins' pages, which are fetched only once the server has said that this is an admin.

export { AdminPages } from "../pages/admin/AdminPages.jsx";
