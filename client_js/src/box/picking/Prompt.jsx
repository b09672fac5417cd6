/** @import { Odds, Rules } from "../../protocol.js" */
/** @import { Move } from "./use_move.js" */
import { helpStep, usePreference } from "../../storage/preferences.js";
import { runningSum, whatToPick, whyNotAMove } from "../../text/explanations.js";
import { t } from "../../text/translate.js";
import { rankedChoices } from "../coach/ranking.js";
import "./Prompt.css";

/** On a small phone, more would take a third line and move the buttons under a finger. */
const LONG_TEXT = 64;

/**
 * @param {Rules} rules
 * @param {Move} move
 * @param {string} [news]
 */
function advice(rules, { turn, refused }, news) {
  if (turn?.dice && refused.length) return whyNotAMove(rules, turn.dice, refused);
  if (news || !turn) return news ?? "";
  if (turn.dice) return whatToPick(rules);
  return t(turn.can_roll.length > 1 ? "prompt.roll_choice" : "prompt.roll");
}

/** @param {Odds} odds */
function bestChoice(odds) {
  const [{ move, chance, score }] = rankedChoices(odds);
  return t(`coach.advice.${odds.aim}`, { move, chance, score });
}

/**
 * The line under the box, which says what to do next, or else the `news`.
 * @param {{rules: Rules, move: Move, odds?: Odds, news?: string}} props
 */
export function Prompt({ rules, move, odds, news }) {
  const [help] = usePreference(helpStep);
  const { turn, picked } = move;
  const wrong = move.refused.length > 0;
  const showsSum = (help === "sum" || help === "fits") && !wrong;
  const sum = turn && showsSum && runningSum(rules, turn, picked);
  const text = odds && !wrong ? bestChoice(odds) : advice(rules, move, news);
  return (
    // What others are doing is the narrator's to tell.
    <p class={wrong ? "prompt wrong" : "prompt"} role="status" aria-live={turn ? "polite" : "off"}>
      {sum ? <b>{sum}</b> : <span class={text.length > LONG_TEXT ? "long" : ""}>{text}</span>}
    </p>
  );
}
