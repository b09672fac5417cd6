import { useEffect, useState } from "preact/hooks";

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

const TICK_MS = 200;

/** Draws a component again and again, for one that shows the time. */
export function useTicks() {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
}
