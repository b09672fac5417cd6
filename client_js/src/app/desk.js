// The pages of a lobby's owners, which a player's device never fetches.
import { loadLanguage } from "../ui/language.js";
// Importing all of that bundle keeps the code that it shares with the first load in the same files.
import { loadStyles } from "./party.js";

export { OwnersPages } from "../pages/lobby/OwnersPages.jsx";

const styles = loadStyles("desk-style");

/** Fetches what these pages need before they are shown. */
export const prepare = () => Promise.all([styles, loadLanguage("desk")]);
