/** @import { Partner } from "../../client/protocol.js" */
/** @import { Party } from "./use_party.js" */

/**
 * A seat's player, and their partner if they have one.
 * @template Seat
 * @param {Seat & {partner?: Partner | null}} seat
 */
export const sittersIn = (seat) => (seat.partner ? [seat, seat.partner] : [seat]);

/**
 * A party with the names that this device is told of: every player's on a screen, or the leaders'.
 * @param {Party} party
 * @param {number | null} [ownSeat]
 */
export function withNames({ code, title, host, players, top }, ownSeat) {
  const others = (players.length ? players : top.leaders).filter(({ seat }) => seat !== ownSeat);
  return { code, title, host, seats: others.flatMap(sittersIn) };
}
