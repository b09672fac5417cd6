/** @import { RecentResult, Table } from "../protocol.js" */
import { takenSeats } from "../game/seating.js";
import { Stored } from "../storage/stored.js";
import { seatName } from "../text/names.js";

const MOST_SHOWN = 12;
const MOST_KEPT = 50;
const KEPT_MS = 12 * 3600 * 1000;

/** @typedef {{code: string, title: string, ended_at: number, winners: string[]}} WallResult */

/** @type {Stored<(WallResult & {lobby: string})[]>} */
const seen = new Stored(
  "wall_results",
  (value) =>
    Array.isArray(value) &&
    value.every((result) => typeof result?.title === "string" && Array.isArray(result.winners)),
);

/**
 * The server keeps only the results that count in a league, so the wall keeps the others itself.
 * @param {Table} table One that has just ended, with the names that the wall shows.
 * @param {boolean} hasLeague
 * @param {number} now
 */
export function noteResult(table, hasLeague, now) {
  const { code, title, lobby, seats } = table;
  const earners = takenSeats(table).filter((seat) => !seats[seat]?.bot && !seats[seat]?.away);
  if (!lobby || table.stopped || (hasLeague && earners.length > 1)) return;
  const winners = table.winners.map((seat) => seatName(seats[seat]));
  const others = (seen.read() ?? []).filter((result) => result.code !== code);
  seen.write([{ lobby, code, title, ended_at: now, winners }, ...others].slice(0, MOST_KEPT));
}

/**
 * Newest first.
 * @param {string | null} lobby
 * @param {RecentResult[]} counted
 * @returns {WallResult[]}
 */
export function latestResults(lobby, counted) {
  const own = (seen.read() ?? []).filter(
    (result) => result.lobby === lobby && Date.now() - result.ended_at < KEPT_MS,
  );
  return counted
    .map(({ code, title, ended_at, players }) => {
      const winners = players.filter(({ won }) => won).map(({ name }) => name);
      return { code, title, ended_at, winners };
    })
    .concat(own)
    .sort((a, b) => b.ended_at - a.ended_at)
    .slice(0, MOST_SHOWN);
}
