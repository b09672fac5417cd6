/** @import { Presence, Table } from "../protocol.js" */

/**
 * @param {Table} table
 * @param {string | null} player
 * @returns {number} -1 for someone with no seat.
 */
export const seatOf = (table, player) =>
  player === null ? -1 : table.seats.findIndex((seat) => seat?.player === player);

/** @param {Table} table */
export const takenSeats = (table) => table.seats.flatMap((seat, index) => (seat ? [index] : []));

/**
 * @param {Table} table
 * @param {string | null} player
 */
export const isToMove = (table, player) =>
  table.turn?.seat === seatOf(table, player) && !table.seats[table.turn.seat]?.away;

/** @param {Table} table */
export const hasPersonPresent = (table) =>
  table.seats.some((seat) => seat && !seat.bot && !seat.away);

/**
 * Whether to offer `stand_in`. Presence lists only seated players, so a host with no seat may be
 * online after all; the server then refuses, and says so.
 * @param {Table} table
 * @param {Presence | null} presence
 * @param {string | null} you
 * @param {number} index
 */
export function offersStandIn(table, presence, you, index) {
  const seat = table.seats[index];
  if (table.phase !== "playing" || !presence || !seat || seat.bot || seat.away) return false;
  if (seat.player === you || presence.online.includes(seat.player)) return false;
  const hostIsOnline = presence.online.some((player) => player === table.host);
  return you === table.host || (seatOf(table, you) >= 0 && !hostIsOnline);
}
