/** @import { RecentResult, Standings, Table } from "../../../client/protocol.js" */
import { takenSeats } from "../../../client/game/seating.js";
import { LEVELS } from "../../../client/protocol.js";
import { Stored } from "../../../client/storage/stored.js";
import { otherWinners, seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";

const MOST_SHOWN = 12;
const MOST_KEPT = 50;
const KEPT_MS = 12 * 3600 * 1000;

/**
 * `unnamed` is how many more won than `winners` names. `pastSeason` is set once its season is over.
 * @typedef {{code: string, title: string, ended_at: number, winners: string[], unnamed: number,
 *   pastSeason?: number} & Partial<Pick<RecentResult, "kind" | "kept_until">>} WallResult
 *
 * One that the wall kept. In a hosted lobby, `winners` has only bots, and `players` the people.
 * @typedef {Omit<WallResult, "unnamed"> & {lobby: string, players?: string[]}} Seen
 */

/** @type {Stored<Seen[]>} */
const seen = new Stored(
  "wall_results",
  (value) =>
    Array.isArray(value) &&
    value.every((result) => typeof result?.title === "string" && Array.isArray(result.winners)),
);

/**
 * The server keeps only the results that count in a league, so the wall keeps the others itself.
 * It keeps no person's name from a hosted lobby, whose owners may replace or erase it.
 * @param {Table} table One that has just ended, with the names that the wall shows.
 * @param {boolean} hasLeague
 * @param {number} now
 */
export function noteResult(table, hasLeague, now) {
  const { code, title, lobby, seats } = table;
  const people = takenSeats(table).filter((seat) => !seats[seat]?.bot);
  if (!lobby || table.stopped || (hasLeague && people.length > 1)) return;
  const won = table.winners.flatMap((seat) => seats[seat] ?? []);
  const winners = won.filter(({ bot }) => bot || !hasLeague).map(seatName);
  const players = hasLeague ? won.filter(({ bot }) => !bot).map(({ player }) => player) : undefined;
  const others = (seen.read() ?? []).filter((result) => result.code !== code);
  seen.write(
    [{ lobby, code, title, ended_at: now, winners, players }, ...others].slice(0, MOST_KEPT),
  );
}

/**
 * @param {RecentResult} result
 * @param {number} season The one that is being played.
 * @returns {WallResult}
 */
function counted(result, season) {
  const { code, kind, title, ended_at, kept_until, players, winners } = result;
  const people = players.filter(({ won }) => won).map(({ name }) => name);
  const unnamed = Math.max(0, winners - people.length);
  const named = [...people, ...otherWinners(result)];
  const pastSeason = result.season < season ? result.season : undefined;
  return { code, kind, title, ended_at, kept_until, winners: named, unnamed, pastSeason };
}

/**
 * A hosted lobby's wall names a person only as its league does, whatever name was kept.
 * @param {Seen} result
 * @param {Standings["players"] | null} league Null where nobody hosts.
 * @returns {WallResult}
 */
function kept({ players = [], ...result }, league) {
  const people = players.map((player) => league?.find((row) => row.player === player)?.name);
  const known = [...LEVELS.map((level) => t(`bot.${level}`)), ...(league ?? []).map((r) => r.name)];
  const named = result.winners.map((name) => (!league || known.includes(name) ? name : undefined));
  const winners = [...people, ...named].map((name) => name ?? t("wall.a_player"));
  return { ...result, winners, unnamed: 0 };
}

/**
 * Newest first.
 * @param {string | null} lobby
 * @param {boolean} hasLeague
 * @param {Standings} [standings]
 */
export function latestResults(lobby, hasLeague, standings) {
  const own = (seen.read() ?? [])
    .filter((result) => result.lobby === lobby && Date.now() - result.ended_at < KEPT_MS)
    .map((result) => kept(result, hasLeague ? (standings?.players ?? []) : null));
  return [...(standings?.results.map((result) => counted(result, standings.season)) ?? []), ...own]
    .sort((a, b) => b.ended_at - a.ended_at)
    .slice(0, MOST_SHOWN);
}
