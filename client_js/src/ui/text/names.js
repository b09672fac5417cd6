/** @import { RecentResult, Seat } from "../../client/protocol.js" */
import { NAMELESS, QUICK_TITLE } from "../../client/protocol.js";
import { t } from "./translate.js";

/** @param {string} name */
const unnumbered = (name) => name.replace(/ \d+$/, "");

/** @param {string} name A table at which they played first named them in their own language. */
export const isNameless = (name) => [NAMELESS, t("sit.default_name")].includes(unnumbered(name));

/**
 * The server calls someone who gave no name "Player", and the next one "Player 2", in any language.
 * @param {string} name
 */
export const shownName = (name) =>
  unnumbered(name) === NAMELESS ? name.replace(NAMELESS, t("sit.default_name")) : name;

/** @param {Seat | null} seat */
export function seatName(seat) {
  if (!seat) return t("players.free");
  if (seat.removed) return t("players.removed");
  return seat.bot ? t(`bot.${seat.bot}`) : shownName(seat.name);
}

/** @param {{quick: boolean, title: string}} table A rematch has the title, but is not `quick`. */
export const tableTitle = ({ quick, title }) =>
  quick || title === QUICK_TITLE ? t("quick.play") : title;

/** @param {{title: string}} game A pad or a league's result. Only a real box may have no title. */
export const gameTitle = ({ title }) =>
  title ? tableTitle({ quick: false, title }) : t("pad.real_box");

/** @param {string} [name] It may run from right to left, and must not turn its sentence round. */
export const isolated = (name = "") => `\u2068${name}\u2069`;

/** @param {string} name As it is searched for and compared: "Zoë" is "zoe". */
export const plainName = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

/**
 * The names of the bots and stand-ins among the winners of a league's result.
 * @param {Pick<RecentResult, "bots_won" | "stand_ins_won">} result
 */
export function otherWinners({ bots_won, stand_ins_won }) {
  const standIns = Array.from({ length: stand_ins_won }, () => t("bot.stand_in"));
  return [...bots_won.map((level) => t(`bot.${level}`)), ...standIns];
}
