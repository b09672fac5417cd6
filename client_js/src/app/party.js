// Parties, lobbies, challenges, the watch page and a person's own page, which neither the first
// load nor a table fetches.

export { moveStorage } from "../client/released.js";
export { AdminGate } from "../pages/admin/AdminGate.jsx";
export { ChallengePage } from "../pages/challenge/ChallengePage.jsx";
export { DailyPage } from "../pages/challenge/DailyPage.jsx";
export { LobbyPages } from "../pages/lobby/LobbyPages.jsx";
export { WallPage } from "../pages/lobby/wall/WallPage.jsx";
export { MePage } from "../pages/me/MePage.jsx";
export { PartyPages } from "../pages/party/PartyPages.jsx";
export { WatchedParty } from "../pages/party/screen/ScreenPage.jsx";
export { PrivacyPage } from "../pages/privacy/PrivacyPage.jsx";
export { WatchPage } from "../pages/watch/WatchPage.jsx";
export { NewChallengeForm } from "../parts/challenge/NewChallengeForm.jsx";
export { NewPartyForm } from "../parts/party/NewPartyForm.jsx";
