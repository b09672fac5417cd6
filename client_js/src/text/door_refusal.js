/** @import { LobbySettings, Refusal } from "../protocol.js" */
import { keptOutText } from "./kept_out.js";
import { refusalText } from "./refusals.js";

/**
 * Why someone got no seat, in a lobby that may have a lock and bans.
 * @param {Refusal} refusal
 * @param {{settings: LobbySettings | null}} lobby
 */
export const doorRefusal = (refusal, { settings }) =>
  refusal.code === "not_allowed" && settings ? keptOutText(settings) : refusalText(refusal, "name");
