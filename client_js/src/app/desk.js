// The pages of a lobby's owners, which a player's device never fetches.

export { OwnersPages } from "../pages/lobby/OwnersPages.jsx";
