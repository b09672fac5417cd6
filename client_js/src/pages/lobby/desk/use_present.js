/** @import { MemberRow, Party, Person } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../use_owner_requests.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../../client/connection/http.js";
import { root } from "../../../client/site.js";

/** A party's size changes with each arrival, and a class arrives all at once. */
const SETTLE_MS = 500;

/** @typedef {Person & {attends: boolean}} Present A seat alone doesn't show that they are here. */

/**
 * Everyone in a lobby but its owners: on its pages, or with a seat at its tables or parties.
 * @param {HostedLobby} lobby
 * @param {MemberRow[]} members Whose names in the league serve for those who gave none.
 * @returns {Present[]}
 */
export function usePresent({ people, tables, parties, owners, revision }, members) {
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
  const present = new Map((people ?? []).map((person) => [person.player, person]));
  const attending = new Set(present.keys());
  // A seat's name wins, since that is the one that others see.
  for (const { player, name } of seats) {
    if (present.get(player)?.name !== name) {
      present.set(player, { player, name, standing: null, masked: false });
    }
  }
  const inLeague = new Map(members.map(({ player, name }) => [player, name]));
  return [...present.values()]
    .filter(({ player }) => !owners.includes(player))
    .map((person) => ({
      ...person,
      name: person.name || (inLeague.get(person.player) ?? ""),
      attends: attending.has(person.player),
    }))
    .sort((a, b) => Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name));
}
