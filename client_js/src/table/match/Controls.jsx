/** @import { Holdup } from "../players/use_holdup.js" */
/** @import { Move } from "../../box/picking/use_move.js" */
/** @import { Visit } from "../visit/use_table.js" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useMatchKeys } from "../../box/picking/use_match_keys.js";
import { belongsAt, isToMove, localSeats, seatOf, takenSeats } from "../../game/seating.js";
import { t } from "../../text/translate.js";
import { isFresh } from "../../ui/stray_taps.js";
import { goToRematch } from "../arrival/rematch.js";
import "./Controls.css";

/** @typedef {{label: string, press?: () => unknown}} Control Without `press`, it is greyed out. */

/**
 * @param {Visit} visit
 * @returns {Control[]}
 */
function rematchControls(visit) {
  const { table } = visit;
  const press = () => goToRematch(visit);
  if (!belongsAt(visit)) return table.next ? [{ label: t("rematch.watch"), press }] : [];
  const alone = takenSeats(table).length === 1 && localSeats(visit).length === 1;
  if (alone) return [{ label: t("rematch.alone"), press }];
  return [{ label: t(table.next ? "rematch.join" : "rematch.open"), press }];
}

/**
 * @param {Visit} visit
 * @param {Move} move
 * @param {boolean} over
 * @param {Holdup} holdup
 * @returns {Control[]} The main one first.
 */
function controlsFor(visit, move, over, { offline, standIn, hurry }) {
  const { table, scene, you, send, skip } = visit;
  if (over) return rematchControls(visit);
  const seat = table.seats[seatOf(table, you)];
  const countdown = hurry ? [{ label: t("hurry.start"), press: hurry }] : [];
  if (seat?.away && table.phase === "playing" && !table.removed.includes(seat.player)) {
    // On a shared device, each person has a way back under their own name.
    if (localSeats(visit).length > 1) return [];
    return [{ label: t("players.back"), press: () => send({ type: "sit", name: seat.name }) }];
  }
  if (standIn) return [{ label: t("players.stand_in"), press: standIn }];
  if (!seat || table.removed.includes(seat.player) || (offline && hurry)) return countdown;
  if (!move.turn) {
    // Not while the dice still tumble: a double tap on Roll would skip what they did.
    const canSkip = scene.ended && (isToMove(table, you) || table.phase === "finished");
    if (canSkip) return [{ label: t("move.continue"), press: skip }];
    return [{ label: t("move.roll") }, ...countdown];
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
 * @param {{visit: Visit, move: Move, over: boolean, holdup: Holdup}} props
 */
export function Controls({ visit, move, over, holdup }) {
  const [main, other] = controlsFor(visit, move, over, holdup);
  const mainButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that began the match is gone, and the focus with it.
    if (
      !over &&
      navigator.userActivation?.hasBeenActive &&
      document.activeElement === document.body
    ) {
      mainButton.current?.focus({ preventScroll: true });
    }
  }, []);
  const pressByKey = () => isFresh(mainButton.current) || main?.press?.();
  useMatchKeys(move, !over && main?.press ? pressByKey : undefined, () =>
    mainButton.current?.focus(),
  );
  if (!main) return null;
  return (
    <div class="controls">
      <button
        ref={mainButton}
        type="button"
        class="button primary large"
        data-meaning={over ? "rematch" : undefined}
        data-weighty={over || undefined}
        aria-disabled={!main.press}
        onClick={main.press}
      >
        {main.label}
      </button>
      {other && (
        <button
          type="button"
          class="button large"
          aria-disabled={!other.press}
          onClick={other.press}
        >
          {other.label}
        </button>
      )}
    </div>
  );
}
