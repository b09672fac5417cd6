// Parties, lobbies, the daily box and moving to another device, which neither the first load nor a
// table fetches. A bundle for each would cut the first load into more files, which compress worse.
import { root } from "../site.js";
import { clubTexts } from "../text/club_texts.js";
import { dailyTexts } from "../text/daily_texts.js";
import { partyTexts } from "../text/party_texts.js";
import { transferTexts } from "../text/transfer_texts.js";
import { wallTexts } from "../text/wall_texts.js";
import { fetchLibraries } from "../transfer/courier.js";
import { loadLanguage } from "../ui/language.js";

export { DailyPage } from "../daily/DailyPage.jsx";
export { NewPartyForm } from "../party_host/setup/NewPartyForm.jsx";
export { MePage } from "../transfer/MePage.jsx";
export { LobbyPages } from "./LobbyPages.jsx";
export { PartyPages } from "./PartyPages.jsx";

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
  return Promise.all([styles, loadLanguage(partyTexts, wallTexts)]);
}

export const prepareDaily = () => Promise.all([prepareParty(), loadLanguage(dailyTexts)]);
export const prepareLobby = () => Promise.all([prepareParty(), loadLanguage(clubTexts)]);
export const prepareMe = () =>
  Promise.all([prepareParty(), loadLanguage(transferTexts), fetchLibraries()]);
