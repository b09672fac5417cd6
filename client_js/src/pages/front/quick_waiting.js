/** @import { LobbyRow } from "../../client/protocol.js" */

/**
 * Whether someone other than `you` is waiting in quick play.
 * @type {(tables: LobbyRow[], you?: string) => boolean}
 */
export const someoneWaitsAt = (tables, you) =>
  tables.some(
    ({ quick, free_seats, seats }) =>
      quick &&
      free_seats > 0 &&
      seats.some((seat) => seat && !seat.bot && !seat.away && seat.player !== you),
  );
