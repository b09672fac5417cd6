// When a new challenge closes, if its maker chooses a day.
import { dateOf, dayOf, today } from "../../client/dates.js";
import { CHALLENGE } from "../../client/protocol.js";

export const DAY_SECONDS = 86_400;

/** Short of midnight, so that a slow request or clock doesn't carry it into the next day. */
const END_OF_DAY = "T23:59:30";
/** The server refuses a challenge that closes sooner. */
const SHORTEST_SECONDS = 5;

/** @type {(days: number, now: Date) => string} In this device's time zone. */
export const dayAfter = (days, now) => dateOf(dayOf(today(now)) + days);

/** @param {Date} now The last day whose end a challenge can reach. */
export const lastDay = (now) => dayAfter(CHALLENGE.longestSeconds / DAY_SECONDS - 1, now);

/**
 * The seconds until a day ends in this device's time zone, or null if no challenge can close then.
 * @param {string} date
 * @param {Date} now
 */
export function secondsUntilEndOf(date, now) {
  if (date < today(now) || date > lastDay(now)) return null;
  const seconds = Math.round((new Date(date + END_OF_DAY).getTime() - now.getTime()) / 1000);
  if (Number.isNaN(seconds)) return null;
  // When the clocks go back, the last day can end up to an hour too late.
  return Math.min(Math.max(seconds, SHORTEST_SECONDS), CHALLENGE.longestSeconds);
}
