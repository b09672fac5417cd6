/** @import { EndedTurn, Rules, Table, TableEvent, Turn } from "../../client/protocol.js" */

import { breaksRule, fittingTiles, limitsToTwo, moveOf, sum } from "../../client/game/moves.js";
import { showsPoints } from "../../client/game/rules.js";
import { takenSeats } from "../../client/game/seating.js";
import { seatName } from "./names.js";
import { addition, number, numberList, richList, t } from "./translate.js";

/**
 * @param {Rules} rules
 * @param {number[] | null} [dice] The current roll, if there is one.
 */
export function whatToPick(rules, dice) {
  if (dice?.length === 1 && rules.split !== "any") return t("prompt.pick.one_die");
  return t(`prompt.pick.${limitsToTwo(rules) ? "two" : rules.split}`);
}

/**
 * What a roll closes, with an example. The ready-made examples assume that every tile is in the box
 * and that a move may have any number of tiles.
 * @param {Rules} rules
 * @param {{dice: number[], picked: number[]}} example
 */
export function howToClose(rules, { dice, picked }) {
  if (rules.start === "all" && !limitsToTwo(rules)) return t(`how.split.${rules.split}`);
  const example = t("how.example", { dice: numberList(dice), tiles: numberList(picked) });
  return `${whatToPick(rules)} ${example}`;
}

/**
 * Why the picked tiles are not a legal move, without giving away the dice's total.
 * @param {Rules} rules
 * @param {number[]} dice
 * @param {number[]} picked
 */
export function whyNotAMove(rules, dice, picked) {
  const { split } = rules;
  if (limitsToTwo(rules) && picked.length > 2) return t("prompt.two_at_most");
  if (split === "single" && picked.length === 1 && dice.length > 1) {
    return t("prompt.not_single", { tile: picked[0] });
  }
  // Here "more" or "less" would send a child looking for a sum that the rules don't allow.
  if (split !== "any") return t("prompt.not_a_move", { rule: whatToPick(rules, dice) });
  return t(sum(picked) < sum(dice) ? "prompt.too_low" : "prompt.too_high", {
    count: picked.length,
    tiles: addition(picked),
    total: sum(picked),
  });
}

/**
 * "5 + 3 = 8, 1 more". Empty where a sum would not help.
 * @param {Rules} rules
 * @param {Pick<Turn, "dice" | "moves">} turn
 * @param {number[]} picked
 * @param {boolean} [isSpoken] A voice needs whole sentences.
 */
export function runningSum(rules, turn, picked, isSpoken) {
  if (!turn.dice || picked.length === 0 || breaksRule(rules, turn, picked)) return "";
  const missing = sum(turn.dice) - sum(picked);
  const soFar = addition(picked) + (picked.length > 1 ? ` = ${number(sum(picked))}` : "");
  if (moveOf(turn, picked)) return t("helper.sum.right", { sum: soFar });
  if (missing > 0 && fittingTiles(turn, picked).length === 0) {
    return t("helper.sum.dead_end", { sum: soFar });
  }
  const count = Math.abs(missing);
  const off = missing > 0 ? "more" : "over";
  return t(isSpoken ? `speech.${off}` : `helper.sum.${off}`, { sum: soFar, count });
}

/** @param {Pick<Turn, "open" | "dice">} position For someone who can't see its picture. */
export function positionText({ open, dice }) {
  const roll = dice ? `${t("box.dice", { dice: numberList(dice) })}. ` : "";
  return `${t("box.open", { tiles: numberList(open) })} ${roll}`;
}

/** @param {number | number[]} choice How many dice to roll, or which tiles to close. */
export const choiceText = (choice) =>
  typeof choice === "number" ? t("coach.dice", { count: choice }) : addition(choice);

/**
 * @param {Rules} rules
 * @param {EndedTurn} turn
 */
export function whyItEnded(rules, { open, dice }) {
  if (open.length === 0) return t("ended.shut");
  if (limitsToTwo(rules)) return t("ended.no_pair", { total: sum(dice) });
  return rules.split === "any"
    ? t("ended.no_sum", { total: sum(dice) })
    : t("ended.no_fit", { dice: numberList(dice) });
}

/**
 * One update in words, for someone who can't see the box.
 * @param {Table} table As the update left it.
 * @param {TableEvent[]} events
 */
export function narration(table, events) {
  const { rules, last_turn, turn } = table;
  /** @param {number} seat */
  const nameOf = (seat) => seatName(table.seats[seat]);
  const lines = events.map((event) => {
    const { type } = event;
    if (type === "rolled")
      return t("narration.rolled", { name: nameOf(event.seat), dice: numberList(event.dice) });
    if (type === "closed")
      return t("narration.closed", { name: nameOf(event.seat), tiles: numberList(event.tiles) });
    if (type === "turn_ended" && last_turn) {
      const score = showsPoints(rules) ? ` ${t("ended.score", { score: last_turn.score })}.` : "";
      return whyItEnded(rules, last_turn) + score;
    }
    const hasRivals = takenSeats(table).length > 1;
    const names = type === "round_ended" && richList(event.winners.map(nameOf)).join("");
    return names && hasRivals && t("narration.round", { names });
  });
  if (turn && events.at(-1)?.type === "closed") {
    lines.push(t("box.open", { tiles: numberList(turn.open) }));
  }
  return lines.filter(Boolean).join(" ");
}
