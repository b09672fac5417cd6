/** @import { Hour } from "../../client/protocol.js" */

export const DAYS = 7;

/**
 * The last week's days in this device's time zone, of which today is the last.
 * @param {readonly Hour[]} hours
 * @param {number} now
 */
export function daysOf(hours, now) {
  const today = new Date(now);
  return Array.from({ length: DAYS }, (_, index) => {
    const date = new Date(
      today.getFullYear(),
      today.getMonth(),
      today.getDate() - DAYS + 1 + index,
    );
    const own = hours.filter(({ at }) => new Date(at).toDateString() === date.toDateString());
    return {
      date,
      players: Math.max(0, ...own.map(({ players }) => players)),
      games: own.reduce((sum, { games }) => sum + games, 0),
    };
  });
}
