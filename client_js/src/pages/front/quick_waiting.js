// Whether someone is waiting in quick play, which is worth a word on the Play button.
/** @import { LobbyRow } from "../../client/protocol.js" */
import { api } from "../../client/api.js";
import { MAIN_LOBBY } from "../../client/links.js";
import { site } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { usePolled } from "../../ui/loading.jsx";
import { useLasting } from "../../ui/timers.js";

/** Whoever taps the box at once has the network to themselves. */
const FIRST_ASK_MS = 3000;
const ASK_EVERY_MS = 15_000;

/** @type {(tables: LobbyRow[], you?: string) => boolean} */
export const someoneWaitsAt = (tables, you) =>
  tables.some(
    ({ quick, free_seats, seats }) =>
      quick &&
      free_seats > 0 &&
      seats.some((seat) => seat && !seat.bot && !seat.away && seat.player !== you),
  );

export function useSomeoneWaits() {
  const hasLingered = useLasting(site.main_lobby, FIRST_ASK_MS);
  const load = () => api("GET /api/lobbies/{name}", { name: MAIN_LOBBY });
  const lobby = usePolled(hasLingered && MAIN_LOBBY, load, { pause: () => ASK_EVERY_MS });
  return someoneWaitsAt(lobby?.tables ?? [], usePeople().current.player);
}
