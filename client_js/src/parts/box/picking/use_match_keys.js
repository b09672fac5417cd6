/** @import { Move } from "./use_move.js" */
import { soundOn } from "../../../client/storage/preferences.js";
import { TILE_KEYS, useShortcuts } from "./use_shortcuts.js";

/**
 * @param {Move} move
 * @param {(() => unknown) | undefined} pressMain What the main button does, if anything.
 * @param {() => void} focusMain Called after each of a move's keys, so that Enter confirms.
 */
export function useMatchKeys(move, pressMain, focusMain) {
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
    m: () => soundOn.set(!soundOn.get()),
  });
}
