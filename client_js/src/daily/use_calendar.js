import { useEffect, useState } from "preact/hooks";
import { onWaking } from "../connection/waking.js";
import { root } from "../site.js";
import { today } from "../storage/daily.js";

const MINUTE_MS = 60_000;
/** A clock that is nearer than this to the server's is not why a date was refused. */
const WRONG_BY_MS = 60 * MINUTE_MS;

/** How far the device's clock is behind the server's, once that has got in the way. */
let clockError = 0;

const timeNow = () => new Date(Date.now() + clockError);

async function serverTime() {
  const response = await fetch(`${root}api/site`, { cache: "no-store" }).catch(() => null);
  return Date.parse(response?.headers.get("date") ?? "");
}

/** @typedef {ReturnType<typeof useCalendar>} Calendar */

/** The player's own date and time. It also draws the page again when another tab has played. */
export function useCalendar() {
  const [now, setNow] = useState(timeNow);
  const look = () => setNow(timeNow());
  useEffect(() => {
    const timer = setTimeout(look, MINUTE_MS - (now.getTime() % MINUTE_MS));
    return () => clearTimeout(timer);
  }, [now]);
  useEffect(() => {
    const stop = onWaking(look);
    addEventListener("storage", look);
    return () => {
      stop();
      removeEventListener("storage", look);
    };
  }, []);
  return {
    now,
    today: today(now),
    clockError,

    /** Goes by the server's clock from now on, if the device's is wrong. The time zone stays. */
    async checkClock() {
      const error = (await serverTime()) - Date.now();
      if (Math.abs(error - clockError) > WRONG_BY_MS) clockError = error;
      look();
    },
  };
}
