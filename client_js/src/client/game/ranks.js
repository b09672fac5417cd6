/** @import { LeagueRow, Rules, Table } from "../protocol.js" */
import { GOAL_COUNTS } from "../protocol.js";
import { placedSeats } from "./seating.js";

/**
 * What decides, then what breaks a tie.
 * @param {Rules} rules
 */
export const countedFigures = ({ goal }) => GOAL_COUNTS[goal] ?? [];

/**
 * The seats from first to last, without those whose players were removed. `tieBreak` is set if any
 * are level but for the second figure.
 * @param {Table} table
 */
export function ranksOf(table) {
  const [deciding, second] = countedFigures(table.rules);
  const rows = placedSeats(table).map((seat) => ({
    seat,
    figure: table.standings[seat]?.[deciding] ?? 0,
    second: table.standings[seat]?.[second] ?? 0,
  }));
  const direction = deciding === "total" ? 1 : -1;
  rows.sort((a, b) => direction * (a.figure - b.figure) || b.second - a.second);
  const isBroken = rows.some((a) =>
    rows.some((b) => a.figure === b.figure && a.second !== b.second),
  );
  return { rows, deciding, tieBreak: isBroken ? second : null };
}

/**
 * Rows that are level on points and wins share a place.
 * @param {LeagueRow[]} league From first to last.
 * @param {LeagueRow} row
 */
export const leaguePlace = (league, { points, wins }) =>
  1 + league.findIndex((other) => other.points === points && other.wins === wins);
