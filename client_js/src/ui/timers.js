// Drawing the page again as time passes.

import { useEffect, useState } from "preact/hooks";
import { serverTime } from "../client/api.js";
import { correctClock, timeNow } from "../client/storage/clock.js";
import { usePolled } from "./loading.jsx";
import { redraw } from "./navigation.js";

const TICK_MS = 200;
const MINUTE_MS = 60_000;

/**
 * Whether `state` has stayed the same for `ms`, so that the page doesn't speak of what soon passes.
 * @param {string | boolean | object | null | undefined} state A falsy one never counts.
 * @param {number} ms
 */
export function useLasting(state, ms) {
  const [lasted, setLasted] = useState(/** @type {typeof state} */ (null));
  useEffect(() => {
    setLasted(null);
    if (!state) return;
    const timer = setTimeout(() => setLasted(state), ms);
    return () => clearTimeout(timer);
  }, [state, ms]);
  return Boolean(state) && lasted === state;
}

/** Draws a component again and again, for one that shows the time. */
export function useTicks() {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
}

/** Draws a component again as each minute begins, and when the device wakes. */
export function useEachMinute() {
  const pause = () => MINUTE_MS - (timeNow().getTime() % MINUTE_MS);
  usePolled("time", async () => ({ answer: timeNow() }), { pause });
}

/** Asks the server for the time, and draws the page again with the right date. */
export async function checkClock() {
  correctClock(await serverTime());
  redraw();
}
