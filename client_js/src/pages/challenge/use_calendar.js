import { useEffect, useState } from "preact/hooks";
import { onWaking } from "../../client/connection/waking.js";
import { clockError, timeNow } from "../../client/storage/clock.js";
import { today } from "../../client/storage/daily.js";

const MINUTE_MS = 60_000;

/** @typedef {ReturnType<typeof useCalendar>} Calendar */

/** The player's own date and time. It also draws the page again when another tab has played. */
export function useCalendar() {
  const now = timeNow();
  const [, redraw] = useState({});
  const look = () => redraw({});
  useEffect(() => {
    const timer = setTimeout(look, MINUTE_MS - (now.getTime() % MINUTE_MS));
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    const stop = onWaking(look);
    addEventListener("storage", look);
    return () => {
      stop();
      removeEventListener("storage", look);
    };
  }, []);
  return { now, today: today(now), clockError: clockError() };
}
