// Parties, lobbies, challenges and a person's own page, which neither the first load nor a
// table fetches. With a bundle for each, the code they share with the first load would be split
// into more files, which compress worse.
import { root } from "../client/site.js";
import { loadLanguage } from "../ui/language.js";

export { moveStorage } from "../client/released.js";
export { ChallengePage } from "../pages/challenge/ChallengePage.jsx";
export { DailyPage } from "../pages/challenge/DailyPage.jsx";
export { OwnChallenges } from "../pages/front/OwnChallenges.jsx";
export { LobbyPages } from "../pages/lobby/LobbyPages.jsx";
export { WallPage } from "../pages/lobby/wall/WallPage.jsx";
export { MePage } from "../pages/me/MePage.jsx";
export { PartyPages } from "../pages/party/PartyPages.jsx";
export { NewChallengeForm } from "../parts/challenge/NewChallengeForm.jsx";
export { NewPartyForm } from "../parts/party/NewPartyForm.jsx";

/**
 * The build puts every style that only one bundle imports in a sheet, which the page names.
 * @param {"party-style" | "desk-style"} id
 */
export const loadStyles = (id) =>
  new Promise((onload, onerror) => {
    const href = root + document.getElementById(id)?.getAttribute("content");
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

const styles = loadStyles("party-style");

/**
 * Fetches what one of these pages needs before it is shown.
 * @param {"party" | "lobby" | "challenge" | "me"} page
 */
export const prepare = (page) => Promise.all([styles, loadLanguage("later", "party", page)]);
