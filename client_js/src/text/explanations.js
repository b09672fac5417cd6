/** @import { EndedTurn, Rules } from "../protocol.js" */
import { number, numberList, t } from "./translate.js";

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Why tiles that the server does not offer won't do. It never gives the dice's total away.
 * @param {Rules} rules
 * @param {number[]} dice
 * @param {number[]} picked
 */
export function whyNotAMove({ split }, dice, picked) {
  if (split !== "any") return t("hint.not_a_move", { rule: t(`hint.pick.${split}`) });
  return t(sum(picked) < sum(dice) ? "hint.too_low" : "hint.too_high", {
    count: picked.length,
    tiles: picked.map(number).join(" + "),
    total: sum(picked),
  });
}

/**
 * @param {Rules} rules
 * @param {EndedTurn} turn
 */
export function whyItEnded({ split }, { open, dice }) {
  if (open.length === 0) return t("ended.shut");
  return split === "any"
    ? t("ended.no_sum", { total: sum(dice) })
    : t("ended.no_fit", { dice: numberList(dice) });
}
