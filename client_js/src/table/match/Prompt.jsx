/** @import { Move } from "../../box/picking/use_move.js" */
/** @import { Odds } from "../../protocol.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { rankedChoices } from "../../box/coach/ranking.js";
import { hasPersonPresent, seatOf } from "../../game/seating.js";
import { helpStep, usePreference } from "../../storage/preferences.js";
import { runningSum, whyNotAMove } from "../../text/explanations.js";
import { t } from "../../text/translate.js";
import "./Prompt.css";

/** On a small phone, more would take a third line and move the buttons under a finger. */
const LONG_TEXT = 64;

/**
 * @param {Visit} visit
 * @param {Move} move
 */
function advice({ table, scene, you }, { turn, refused, picked }) {
  if (table.next && !scene.passing) return t("rematch.offered");
  if (table.phase === "playing") {
    if (!hasPersonPresent(table)) return t("prompt.resting");
    const removed = table.removed.includes(you ?? "");
    if (table.seats[seatOf(table, you)]?.away && !removed) return t("prompt.away");
  }
  if (turn?.dice && refused.length) return whyNotAMove(table.rules, turn.dice, refused);
  if (!picked.length && scene.events.some((event) => "by" in event && event.by === "clock"))
    return t("prompt.clock_moved");
  if (turn?.dice) return t(`prompt.pick.${table.rules.split}`);
  if (turn) return t(turn.can_roll.length > 1 ? "prompt.roll_choice" : "prompt.roll");
  if (scene.passing || scene.ended) return "";
  return t(scene.dice ? "prompt.picking" : "prompt.rolling");
}

/** @param {Odds} odds */
function bestChoice(odds) {
  const [{ move, chance, score }] = rankedChoices(odds);
  return t(`coach.advice.${odds.aim}`, { move, chance, score });
}

/**
 * The line under the box, which says what to do next.
 * @param {{visit: Visit, move: Move, odds?: Odds}} props
 */
export function Prompt({ visit, move, odds }) {
  const [help] = usePreference(helpStep);
  const { turn, picked } = move;
  const wrong = move.refused.length > 0;
  const showsSum = (help === "sum" || help === "fits") && !wrong;
  const sum = turn && showsSum && runningSum(visit.table.rules, turn, picked);
  const text = odds && !wrong ? bestChoice(odds) : advice(visit, move);
  return (
    // What others are doing is the narrator's to tell.
    <p class={wrong ? "prompt wrong" : "prompt"} role="status" aria-live={turn ? "polite" : "off"}>
      {sum ? <b>{sum}</b> : <span class={text.length > LONG_TEXT ? "long" : ""}>{text}</span>}
    </p>
  );
}
