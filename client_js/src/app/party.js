// Parties, lobbies, the daily box and moving to another device, which neither the first load nor a
// table fetches. A bundle for each would cut the first load into more files, which compress worse.
import { root } from "../client/site.js";
import { fetchLibraries } from "../pages/me/courier.js";
import { loadLanguage } from "../ui/language.js";

export { DailyPage } from "../pages/challenge/DailyPage.jsx";
export { LobbyPages } from "../pages/lobby/LobbyPages.jsx";
export { MePage } from "../pages/me/MePage.jsx";
export { PartyPages } from "../pages/party/PartyPages.jsx";
export { NewPartyForm } from "../parts/party/NewPartyForm.jsx";

/** @type {Promise<unknown> | undefined} */
let styles;

const fetchStyles = () =>
  new Promise((onload, onerror) => {
    const href = root + document.getElementById("party-style")?.getAttribute("content");
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** Fetches the styles and texts that every page in this bundle needs before it is shown. */
export function prepareParty() {
  styles ??= fetchStyles();
  return Promise.all([styles, loadLanguage("party", "door")]);
}

export const prepareDaily = () => Promise.all([prepareParty(), loadLanguage("challenge")]);
export const prepareLobby = () => Promise.all([prepareParty(), loadLanguage("lobby")]);
export const prepareMe = () => Promise.all([prepareParty(), loadLanguage("me"), fetchLibraries()]);
