// From a tap on the front page's box until its dice have come. Meanwhile the front page stays, its
// dice shaking, and downloads that can wait do.
import { redraw } from "../../ui/navigation.js";

/** After this long, the table's own page shows what is keeping it. */
const LONGEST_WAIT_MS = 5000;

/** @type {{timer: number, waiters: (() => void)[]} | null} */
let awaited = null;

export const isFirstRollAwaited = () => awaited !== null;

/** @returns {Promise<void>} Resolves at once unless a first roll is on its way. */
export const afterFirstRoll = () =>
  new Promise((resolve) => (awaited ? awaited.waiters.push(resolve) : resolve()));

// Back and Forward give it up. The event that `redraw` sends is not theirs.
addEventListener("popstate", (event) => event.isTrusted && stopExpectingRoll());

export function expectFirstRoll() {
  awaited ??= { timer: setTimeout(stopExpectingRoll, LONGEST_WAIT_MS), waiters: [] };
}

/** Call it when the roll has come, failed or been given up. */
export function stopExpectingRoll() {
  if (!awaited) return;
  clearTimeout(awaited.timer);
  for (const resolve of awaited.waiters) resolve();
  awaited = null;
  redraw();
}
