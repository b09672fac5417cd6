/** @import { Party, Person } from "../../protocol.js" */
/** @import { HostedLobby } from "../use_owner_requests.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/http.js";
import { root } from "../../site.js";

/** A party's size changes with each arrival, and a class arrives all at once. */
const SETTLE_MS = 500;

/**
 * Everyone in a lobby but its owners: on its pages, at its tables or at its parties.
 * @param {HostedLobby} lobby
 * @returns {Person[]}
 */
export function usePresent({ people, tables, parties, owners, revision }) {
  const [known, setKnown] = useState(/** @type {Party[]} */ ([]));
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const replies = await Promise.all(
        parties.map(({ code }) => request(`${root}api/parties/${code}`)),
      );
      if (wanted) setKnown(replies.flatMap(({ answer }) => answer?.party ?? []));
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [parties.map(({ code, size }) => code + size).join(), revision]);

  const seats = [
    ...known.flatMap((party) => party.players),
    ...(tables ?? []).flatMap((table) => table.seats.filter((seat) => !seat?.bot)),
  ].flatMap((seat) => (seat && !seat.away ? [seat] : []));
  // Seats come last so that their names win, since those are the names that others see.
  const names = new Map([...(people ?? []), ...seats].map(({ player, name }) => [player, name]));
  return [...names]
    .filter(([player]) => !owners.includes(player))
    .map(([player, name]) => ({ player, name }))
    .sort((a, b) => Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name));
}
