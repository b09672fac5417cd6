/** @import { LeagueRow } from "../protocol.js" */

/**
 * Rows that are level on points and wins share a place.
 * @param {LeagueRow[]} league From first to last.
 * @param {LeagueRow} row
 */
export const leaguePlace = (league, { points, wins }) =>
  1 + league.findIndex((other) => other.points === points && other.wins === wins);
