import { useEffect, useState } from "preact/hooks";
import { onWaking } from "../client/connection/waking.js";

/**
 * A value that is kept up to date while the page is in view. It is loaded at first, whenever
 * `inputs` change, when the device wakes, and after each `pause`. The last value stays while the
 * next is loaded, and also if that load gives nothing.
 * @template T
 * @param {(last?: T) => Promise<T | undefined> | T | undefined} load Is given what the previous
 *   load gave, but only after a pause: at other times anything may have changed.
 * @param {{pause?: (loaded?: T) => number, delay?: number, inputs?: unknown[]}} [when] In ms. A
 *   pause of 0 loads no more. `delay` puts off the first load for these `inputs`.
 */
export function usePolled(load, { pause, delay = 0, inputs = [] } = {}) {
  const [value, setValue] = useState(/** @type {T | undefined} */ (undefined));
  useEffect(() => {
    let latest = 0;
    let timer = setTimeout(() => (value && document.hidden) || poll(), delay);

    /** @param {T} [last] */
    async function poll(last) {
      const turn = ++latest;
      clearTimeout(timer);
      const loaded = await load(last);
      if (turn !== latest) return;
      if (loaded !== undefined) setValue(loaded);
      const ms = pause?.(loaded);
      if (ms) timer = setTimeout(() => document.hidden || poll(loaded), ms);
    }

    const stop = onWaking(poll);
    return () => {
      latest++;
      clearTimeout(timer);
      stop();
    };
  }, inputs);
  return value;
}
