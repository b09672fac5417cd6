import { isCode } from "../codes.js";
import { DAYS_TO_CATCH_UP } from "../protocol.js";
import { timeNow } from "./clock.js";
import { Stored } from "./stored.js";

const DAY_MS = 86_400_000;
const MOST_GOES = 14;
const MOST_RUNS = 20;

/**
 * A go at one day's box. `total` is null until it is finished.
 * @typedef {{code: string, total: number | null, shuts: number}} Go
 *
 * The latest goes by date, and the first and last day of each unbroken run of finished ones.
 * A run takes the same room however long it is, so a streak outlives its goes.
 * @typedef {{goes: Record<string, Go>, runs: number[][]}} Daily
 */

/** @param {string} date */
export const dayOf = (date) => Date.parse(date) / DAY_MS;

/** @param {number} day Since 1970. */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The date in this device's time zone. */
export const today = (now = timeNow()) =>
  dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);

/**
 * @param {any} value
 * @returns {value is Daily}
 */
export const isDaily = (value) =>
  Array.isArray(value?.runs) &&
  value.runs.every(
    (/** @type {any} */ run) =>
      Array.isArray(run) && run.every(Number.isInteger) && run[0] <= run[1],
  ) &&
  value.goes instanceof Object &&
  Object.entries(value.goes).every(
    ([date, go]) =>
      Number.isInteger(dayOf(date)) &&
      isCode(go?.code) &&
      [go.total === null ? 0 : go.total, go.shuts].every(Number.isInteger),
  );

/** @type {Stored<Daily>} */
export const storedDaily = new Stored("daily", isDaily);

/**
 * Every day that either has finished counts. Of two goes at one day, a finished one is kept, and
 * otherwise theirs.
 * @param {Daily} [mine]
 * @param {Daily} [theirs]
 * @returns {Daily}
 */
export function mergeDaily(mine, theirs) {
  const goes = { ...mine?.goes };
  for (const [date, go] of Object.entries(theirs?.goes ?? {})) {
    if (go.total !== null || typeof goes[date]?.total !== "number") goes[date] = go;
  }
  /** @type {number[][]} */
  const runs = [];
  const all = [...(mine?.runs ?? []), ...(theirs?.runs ?? [])];
  for (const [first, last] of all.sort((a, b) => a[0] - b[0])) {
    const run = runs.at(-1);
    if (run && first <= run[1] + 1) run[1] = Math.max(run[1], last);
    else runs.push([first, last]);
  }
  return {
    goes: Object.fromEntries(Object.entries(goes).sort().slice(-MOST_GOES)),
    runs: runs.slice(-MOST_RUNS),
  };
}

/**
 * The codes of the goes that are begun, and can still be finished.
 * @param {Daily} [daily]
 */
export const openGoes = (daily) =>
  Object.entries(daily?.goes ?? {})
    .filter(([date, go]) => go.total === null && dayOf(today()) - dayOf(date) <= DAYS_TO_CATCH_UP)
    .map(([, go]) => go.code);

/** @param {string} date */
export const dailyGo = (date) => storedDaily.read()?.goes[date] ?? null;

/**
 * @param {string} date
 * @param {Go} go
 */
export function noteGo(date, go) {
  const runs = go.total === null ? [] : [[dayOf(date), dayOf(date)]];
  storedDaily.write(mergeDaily(storedDaily.read(), { goes: { [date]: go }, runs }));
}

/** How many days in a row are finished, up to `date` or, while that is unplayed, the day before. */
export function streak(date = today()) {
  const day = dayOf(date);
  const run = storedDaily.read()?.runs.find(([first, last]) => first <= day && last >= day - 1);
  return run ? run[1] - run[0] + 1 : 0;
}
