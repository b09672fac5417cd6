/** @import { ComponentChildren } from "preact" */
/** @import { Move } from "./use_move.js" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { isFresh } from "../../../ui/stray_taps.js";
import { t } from "../../../ui/text/translate.js";
import { TILE_KEYS, useShortcuts } from "./use_shortcuts.js";
import "./Controls.css";

/**
 * Greyed out without `press`. With `dice`, its picture is that many dice.
 * @typedef {{label: string, emoji?: string, dice?: number, press?: () => unknown}} Control
 */

/**
 * @param {Move} move
 * @returns {Control[]} The main one first.
 */
export function moveControls(move) {
  if (!move.turn) return [{ label: t("move.roll"), emoji: "🎲" }];
  if (move.turn.dice || move.rollsItself) {
    const usable = move.canPick && move.picked.length > 0;
    return [
      { label: t("move.close"), emoji: "✅", press: usable ? move.close : undefined },
      { label: t("move.undo"), emoji: "↩️", press: usable ? move.undo : undefined },
    ];
  }
  const counts = [...move.turn.can_roll].reverse();
  return counts.map((count) => ({
    label: counts.length > 1 ? t("move.roll_count", { count }) : t("move.roll"),
    ...(counts.length > 1 ? { dice: count } : { emoji: "🎲" }),
    press: move.sent ? undefined : () => move.roll(count),
  }));
}

/** @param {Control} control */
const buttonFor = ({ label, emoji, dice, press }) => ({
  emoji,
  label: (
    <>
      {dice && (
        <span class="dice-to-roll">
          <Emoji of="🎲" />
          {dice > 1 && <Emoji of="🎲" />}
        </span>
      )}
      {label}
    </>
  ),
  "aria-disabled": !press,
  onClick: press,
});

/**
 * The buttons under the box, and their keys.
 * The main button is one element for the whole match, so a keyboard's focus stays on it.
 * @param {{move: Move, controls?: Control[], children?: ComponentChildren}} props
 */
export function Controls({ move, controls = moveControls(move), children }) {
  const [main, other] = controls;
  const mainButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that began the match is gone, and the focus with it.
    if (navigator.userActivation?.hasBeenActive && document.activeElement === document.body) {
      mainButton.current?.focus({ preventScroll: true });
    }
  }, []);
  const pressByKey = () => isFresh(mainButton.current) || main?.press?.();
  useMatchKeys(move, main?.press ? pressByKey : undefined, () => mainButton.current?.focus());
  if (!main) return null;
  return (
    <div class="controls">
      <Button {...buttonFor(main)} ref={mainButton} look="primary large" />
      {other && <Button {...buttonFor(other)} look="large" />}
      {children}
    </div>
  );
}

/**
 * @param {Move} move
 * @param {(() => unknown) | undefined} pressMain What the main button does, if anything.
 * @param {() => void} focusMain Called after each of a move's keys, so that Enter confirms.
 */
function useMatchKeys(move, pressMain, focusMain) {
  /** @param {() => unknown} action */
  const thenConfirm = (action) => () => {
    action();
    focusMain();
  };
  const pickable = move.canPick ? (move.turn?.open ?? []) : [];
  useShortcuts({
    ...Object.fromEntries(
      pickable.map((tile) => [TILE_KEYS[tile - 1], thenConfirm(() => move.toggle(tile))]),
    ),
    enter: pressMain && thenConfirm(pressMain),
    backspace: move.canPick ? thenConfirm(move.undo) : undefined,
    d: move.turn?.can_roll.includes(1) ? thenConfirm(() => move.roll(1)) : undefined,
  });
}
