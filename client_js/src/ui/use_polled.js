/** @import { Reply } from "../client/api.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onWaking } from "../client/connection/waking.js";
import { timeNow } from "../client/storage/clock.js";

const RETRY_MS = 3000;
const MINUTE_MS = 60_000;

/**
 * What `load` gives, kept up to date while the page is in view. It is loaded again when the device
 * wakes, after a refusal, and as `when` says. The last answer stays until the next has come.
 * @template T
 * @param {string | null | false} key A new one is loaded at once. A falsy one loads nothing.
 * @param {(last?: T) => Promise<Reply<T>>} load It is given the last answer only after a `pause`.
 * @param {{version?: unknown, delay?: (last: T) => number, pause?: (last: T) => number}} [when]
 *   A new `version` is loaded after `delay` ms, and that load covers any that came meanwhile.
 *   The same one is loaded again after `pause` ms, unless that is 0.
 */
export function usePolled(key, load, { version, delay, pause } = {}) {
  /** @typedef {{key: string, version: string, answer?: T, failed: boolean}} Loaded */
  const [loaded, setLoaded] = useState(/** @type {Loaded | null} */ (null));
  const latest = useRef({ load, version: "" });
  latest.current = { load, version: JSON.stringify(version) };
  const isStale = loaded?.version !== latest.current.version;

  useLayoutEffect(() => {
    if (!key) return setLoaded(null);
    let turn = 0;

    /** @param {T} [last] */
    const poll = async (last) => {
      const own = ++turn;
      const { load, version } = latest.current;
      const { answer = loaded?.answer, refusal } = await load(last);
      if (own === turn) setLoaded({ key, version, answer, failed: Boolean(refusal) });
    };
    /** @type {(ms: number, last?: T) => number} */
    const pollIn = (ms, last) => setTimeout(() => document.hidden || poll(last), ms);

    /** @type {number | undefined} */
    let timer;
    if (loaded?.key !== key) poll();
    else if (loaded.failed || !loaded.answer) timer = pollIn(RETRY_MS * (1 + Math.random()));
    else if (isStale) timer = pollIn(delay?.(loaded.answer) ?? 0);
    else if (pause?.(loaded.answer)) timer = pollIn(pause(loaded.answer), loaded.answer);
    const stop = onWaking(poll);
    return () => {
      turn++;
      clearTimeout(timer);
      stop();
    };
  }, [key, loaded, isStale]);
  return key ? loaded?.answer : undefined;
}

/** Draws a component again as each minute begins, and when the device wakes. */
export function useEachMinute() {
  const pause = () => MINUTE_MS - (timeNow().getTime() % MINUTE_MS);
  usePolled("time", async () => ({ answer: timeNow() }), { pause });
}
