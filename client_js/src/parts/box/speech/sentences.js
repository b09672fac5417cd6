// What spoken help says. It never says more of a sum than the step of help shows.
/** @import { Rules } from "../../../client/protocol.js" */
/** @import { HelpStep } from "../../../client/storage/preferences.js" */
/** @import { Move } from "../picking/use_move.js" */
import { sum } from "../../../client/game/moves.js";
import { startingTiles } from "../../../client/game/rules.js";
import { showsSum } from "../../../client/storage/preferences.js";
import { runningSum, whatToPick, whyNotAMove } from "../../../ui/text/explanations.js";
import { addition, numberList, t } from "../../../ui/text/translate.js";

/**
 * Written sentences, as a voice needs them. Voices skip signs or spell them out, and a German one
 * takes "5." for "fifth".
 * @param {...(string | false | undefined)} sentences
 */
export const aloud = (...sentences) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replaceAll(" + ", ` ${t("speech.plus")} `)
    .replaceAll(" = ", ` ${t("speech.makes")} `)
    .replace(/(\d)\./g, "$1!");

/**
 * @param {number[]} dice
 * @param {HelpStep} help
 */
function rollText(dice, help) {
  const hidesTotal = help === "off" || help === "pips";
  // The number on a single die is its total.
  if (dice.length === 1)
    return hidesTotal ? t("speech.count_die") : t("speech.die", { die: dice[0] });
  const faces = t("speech.dice", { dice: numberList(dice) });
  if (!hidesTotal) return `${faces} ${addition(dice)} = ${sum(dice)}.`;
  return help === "pips" ? `${faces} ${t("speech.count")}` : faces;
}

/**
 * The roll, and what to do. Empty if nothing is asked of the player.
 * @param {Rules} rules
 * @param {Pick<Move, "turn" | "rollsItself" | "isQuick">} move
 * @param {HelpStep} help
 */
export function taskText(rules, { turn, rollsItself, isQuick }, help) {
  if (!turn || rollsItself) return "";
  if (!turn.dice) return t(turn.can_roll.length > 1 ? "prompt.roll_choice" : "prompt.roll");
  const isFirstRoll = turn.open.length === startingTiles(rules).length;
  const confirm = isFirstRoll && !isQuick && t("speech.confirm");
  return aloud(rollText(turn.dice, help), whatToPick(rules, turn.dice), confirm);
}

/**
 * Why the picks were wrong, or else how far they have come, if the step of help shows that.
 * @param {Rules} rules
 * @param {Pick<Move, "turn" | "picked" | "refused">} move
 * @param {HelpStep} help
 */
export function picksText(rules, { turn, picked, refused }, help) {
  if (!turn?.dice) return "";
  if (refused.length) return aloud(whyNotAMove(rules, turn.dice, refused));
  return showsSum(help) ? aloud(runningSum(rules, turn, picked, true)) : "";
}
