/** @import { Seat } from "../protocol.js" */
import { LEVELS } from "../protocol.js";
import { t } from "./translate.js";

/** @param {Seat | null} seat */
export function seatName(seat) {
  if (!seat) return t("players.free");
  return seat.bot && LEVELS.includes(seat.bot) ? t(`bot.${seat.bot}`) : seat.name;
}
