import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 350;

/**
 * A short pause after a press, so that the second half of a double tap does not do the next thing.
 * @param {boolean} [atFirst]
 * @returns {[boolean, () => void]} Whether it is resting, and a way to begin.
 */
export function useRest(atFirst = false) {
  const [resting, setResting] = useState(atFirst);
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(() => setResting(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [resting]);
  return [resting, () => setResting(true)];
}
