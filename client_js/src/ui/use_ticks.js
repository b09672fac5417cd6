import { useEffect, useState } from "preact/hooks";

const TICK_MS = 200;

/** Draws a component again and again, for one that shows the time. */
export function useTicks() {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
}
