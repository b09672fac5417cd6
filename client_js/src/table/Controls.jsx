/** @import { Move } from "../play/use_move.js" */
/** @import { Visit } from "../play/use_table.js" */
import { isToMove, seatOf } from "../play/seating.js";
import { go } from "../shell/navigation.js";
import { t } from "../text/translate.js";
import "./Controls.css";

/** @typedef {{label: string, press?: () => unknown}} Control Without `press`, it is greyed out. */

/**
 * @param {Visit} visit
 * @param {Move} move
 * @param {boolean} over
 * @returns {Control[]} The main one first.
 */
function controlsFor({ table, scene, you, send, skip }, move, over) {
  if (over) return [{ label: t("result.new"), press: () => go("") }];
  const seat = table.seats[seatOf(table, you)];
  if (!seat) return [];
  if (seat.away && table.phase === "playing") {
    return [{ label: t("players.back"), press: () => send({ type: "sit", name: seat.name }) }];
  }
  if (!move.turn) {
    // Not while the dice still tumble: a double tap on Roll would skip what they did.
    const canSkip = scene.ended && (isToMove(table, you) || table.phase === "finished");
    return [canSkip ? { label: t("move.continue"), press: skip } : { label: t("move.roll") }];
  }
  if (move.turn.dice) {
    const usable = move.canPick && move.picked.length > 0;
    return [
      { label: t("move.close"), press: usable ? move.close : undefined },
      { label: t("move.undo"), press: usable ? move.undo : undefined },
    ];
  }
  const counts = [...move.turn.can_roll].reverse();
  return counts.map((count) => ({
    label: counts.length > 1 ? t("move.roll_count", { count }) : t("move.roll"),
    press: move.sent ? undefined : () => move.roll(count),
  }));
}

/**
 * The main button is one element for the whole match, so a keyboard's focus stays on it.
 * @param {{visit: Visit, move: Move, over: boolean}} props
 */
export function Controls({ visit, move, over }) {
  const [main, other] = controlsFor(visit, move, over);
  if (!main) return null;
  return (
    <div class="controls">
      <button
        type="button"
        class="button primary large"
        aria-disabled={!main.press}
        onClick={() => main.press?.()}
      >
        {main.label}
      </button>
      {other && (
        <button
          type="button"
          class="button large"
          aria-disabled={!other.press}
          onClick={() => other.press?.()}
        >
          {other.label}
        </button>
      )}
    </div>
  );
}
