// What only parties, lobbies and the daily box need, which neither the first load nor a table fetches.
import { root } from "../site.js";
import { clubTexts } from "../text/club_texts.js";
import { dailyTexts } from "../text/daily_texts.js";
import { partyTexts } from "../text/party_texts.js";
import { wallTexts } from "../text/wall_texts.js";
import { loadLanguage } from "../ui/language.js";

export { DailyPage } from "../daily/DailyPage.jsx";
export { NewPartyForm } from "../party_host/setup/NewPartyForm.jsx";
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

/** Fetches the styles and texts, without which these parts can't be shown. */
export function dress() {
  styles ??= fetchStyles();
  return Promise.all([styles, loadLanguage(partyTexts, wallTexts)]);
}

export const dressDaily = () => Promise.all([dress(), loadLanguage(dailyTexts)]);
export const dressLobby = () => Promise.all([dress(), loadLanguage(clubTexts)]);
