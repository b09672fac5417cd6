/** @import { Move } from "../play/use_move.js" */
/** @import { Visit } from "../play/use_table.js" */
import { hasPersonPresent, seatOf } from "../play/seating.js";
import { whyItEnded, whyNotAMove } from "../text/explanations.js";
import { showsPoints } from "../text/house_rules.js";
import { numberList, t } from "../text/translate.js";
import "./Hint.css";

/**
 * @param {Visit} visit
 * @param {Move} move
 */
function advice({ table, scene, you }, { turn, wrong, picked }) {
  if (table.next && !scene.passing) return t("rematch.offered");
  if (table.phase === "playing") {
    if (!hasPersonPresent(table)) return t("hint.resting");
    const removed = table.removed.includes(you ?? "");
    if (table.seats[seatOf(table, you)]?.away && !removed) return t("hint.away");
  }
  if (turn?.dice && wrong) return whyNotAMove(table.rules, turn.dice, picked);
  const late = scene.events.some(({ by }) => by === "clock") ? `${t("hint.clock_moved")} ` : "";
  if (turn?.dice) return late + t(`hint.pick.${table.rules.split}`);
  if (turn) return late + t(turn.can_roll.length > 1 ? "hint.roll_choice" : "hint.roll");
  if (late || scene.passing || scene.ended) return late;
  return t(scene.dice ? "hint.picking" : "hint.rolling");
}

/**
 * What the felt shows, for someone who can't see it.
 * @param {Visit["scene"]} scene
 */
function narration({ dice, ended, table: { rules } }) {
  if (!ended) return dice ? `${t("box.dice", { dice: numberList(dice) })}.` : "";
  const score = showsPoints(rules) ? t("ended.score", { score: ended.score }) : "";
  return `${whyItEnded(rules, ended)} ${score}`;
}

/** @param {{visit: Visit, move: Move}} props */
export function Hint({ visit, move }) {
  return (
    <p class={move.wrong ? "hint wrong" : "hint"} role="status">
      <span class="spoken">{narration(visit.scene)} </span>
      <span>{advice(visit, move)}</span>
    </p>
  );
}
