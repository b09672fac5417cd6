/** @import { Position } from "../picking/PickingBox.jsx" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "./sounds.js";

/**
 * Sounds follow what the box shows, so a tile clacks as it falls and not as the server answers.
 * @param {Position} position
 * @param {{open: number[], picked: number[], isYours: boolean}} box
 */
export function useSounds({ dice, ended, seat, round }, { open, picked, isYours }) {
  const now = { turn: `${round} ${seat}`, dice, open, picked, ended };
  const shown = useRef(now);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = now;
    if (now.turn !== before.turn) return void (isYours && play("yours"));
    if (dice && !before.dice) play("roll");
    if (open.length < before.open.length) play("clack");
    else if (dice && picked.length !== before.picked.length && !ended) play("pick");
    if (ended && !before.ended) play(open.length ? "ended" : "shut");
  });
}
