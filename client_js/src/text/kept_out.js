/** @import { LobbySettings } from "../protocol.js" */
import { t } from "./translate.js";

/**
 * Why a hosted lobby answered `not_allowed` to someone who wanted to host or sit there.
 * @param {LobbySettings} settings
 */
export const keptOutText = ({ locked }) => t(locked ? "door.locked" : "door.banned");
