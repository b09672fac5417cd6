/** @import { Partner } from "../../client/protocol.js" */

/**
 * A seat's player, and their partner if they have one.
 * @template Seat
 * @param {Seat & {partner?: Partner | null}} seat
 */
export const sittersIn = (seat) => (seat.partner ? [seat, seat.partner] : [seat]);
