/** @import { Refusal } from "../client/protocol.js" */
import { useEffect, useRef } from "preact/hooks";

const PAUSES_MS = [1000, 2000, 4000, 8000, 15000, 30000, 60000];

/** @param {Refusal | null | undefined} refusal */
export const isTemporary = (refusal) =>
  refusal?.code === "unavailable" || refusal?.code === "rate_limited";

/**
 * Tries again after each setback, later each time, and gives up after about two minutes.
 * @param {unknown} setback A new value for each one, and a falsy one for none.
 * @param {() => void} retry
 */
export function useRetries(setback, retry) {
  const tries = useRef(0);
  useEffect(() => {
    const pause = setback && PAUSES_MS[tries.current++];
    if (!pause) return;
    // The pages of a whole class must not all ask at the same moment.
    const timer = setTimeout(retry, Number(pause) * (0.75 + Math.random() / 2));
    return () => clearTimeout(timer);
  }, [setback]);
}
