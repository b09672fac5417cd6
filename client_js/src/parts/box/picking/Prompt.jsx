/** @import { Odds, Rules } from "../../../client/protocol.js" */
/** @import { Move } from "./use_move.js" */

import { helpStep, showsSum, usePreference } from "../../../client/storage/preferences.js";
import { Emoji } from "../../../ui/Emoji.jsx";
import { runningSum, whatToPick, whyNotAMove } from "../../../ui/text/explanations.js";
import { t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/timers.js";
import { rankedChoices } from "../coach/ranking.js";
import "./Prompt.css";

/** On a small phone, more would take a third line and move the buttons under a finger. */
const LONG_TEXT = 64;
/** An answer that comes sooner needs no word, which would only flicker. */
const SLOW_MS = 1000;

/**
 * @param {Rules} rules
 * @param {Move} move
 * @param {string} [news]
 */
function advice(rules, { turn, refused, rollsItself }, news) {
  if (turn?.dice && refused.length) return whyNotAMove(rules, turn.dice, refused);
  if (news || !turn) return news ?? "";
  if (turn.dice || rollsItself) return whatToPick(rules, turn.dice);
  return t(turn.can_roll.length > 1 ? "prompt.roll_choice" : "prompt.roll");
}

/** @param {Odds} odds */
function bestChoice(odds) {
  const [{ move, chance, score }] = rankedChoices(odds);
  return t(`coach.advice.${odds.aim}`, { move, chance, score });
}

/**
 * The line under the box, which says what to do next, or else the `news`.
 * @param {{rules: Rules, move: Move, odds?: Odds, news?: string, isSpoken?: boolean}} props
 */
export function Prompt({ rules, move, odds, news, isSpoken }) {
  const [help] = usePreference(helpStep);
  const { turn, picked } = move;
  const wrong = move.refused.length > 0;
  // Say that a command is overdue, since a dead network takes much longer to be noticed.
  const isSending = useLasting(move.sent, SLOW_MS) && turn !== null;
  const sum = turn && showsSum(help) && !wrong && !isSending && runningSum(rules, turn, picked);
  const guidance = odds && !wrong ? bestChoice(odds) : advice(rules, move, news);
  const text = isSending ? t("prompt.sending") : guidance;
  // What others are doing is the narrator's to tell, and spoken help says the usual advice itself.
  const isAnnounced = turn && (!isSpoken || isSending || (!wrong && !sum && (odds || news)));
  return (
    <p
      class={wrong ? "prompt wrong" : "prompt"}
      role="status"
      aria-live={isAnnounced ? "polite" : "off"}
    >
      {wrong && <Emoji of="❌" />}
      {sum ? <b>{sum}</b> : <span class={text.length > LONG_TEXT ? "long" : ""}>{text}</span>}
    </p>
  );
}
