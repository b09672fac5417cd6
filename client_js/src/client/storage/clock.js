import { Stored } from "./stored.js";

/** A clock that is nearer than this to the server's is not why a date was refused. */
const WRONG_BY_MS = 3_600_000;

/**
 * Whether the device's clock was wrong when it was last checked. By how much is not kept, since
 * someone may put it right between visits.
 * @type {Stored<boolean>}
 */
export const clockWasWrong = new Stored("wrong_clock", (value) => typeof value === "boolean");

/** How far the device's clock is behind the server's. It is 0 unless it was found to be wrong. */
let error = 0;

export const timeNow = () => new Date(Date.now() + error);

/**
 * Goes by the server's clock from now on, if the device's is wrong. The time zone stays.
 * @param {number} serverTime NaN if the server didn't say.
 */
export function correctClock(serverTime) {
  if (Number.isNaN(serverTime)) return;
  const found = serverTime - Date.now();
  if (Math.abs(found - error) > WRONG_BY_MS) error = found;
  clockWasWrong.write(Math.abs(found) > WRONG_BY_MS);
}
