/** @import { Seat } from "../protocol.js" */
import { LEVELS } from "../protocol.js";
import { t } from "./translate.js";

/** @param {Seat | null} seat */
export function seatName(seat) {
  if (!seat) return t("players.free");
  return seat.bot && LEVELS.includes(seat.bot) ? t(`bot.${seat.bot}`) : seat.name;
}

/** @param {{quick: boolean, title: string}} table */
export const tableTitle = ({ quick, title }) => (quick ? t("quick.play") : title);
