import { useLayoutEffect, useRef } from "preact/hooks";
import { syncPeople } from "../client/keeping.js";
import { lobbyPath, placeAt } from "../client/links.js";
import { choosePerson, newPerson, signInOf, usePeople } from "../client/storage/people.js";
import { currentPath, go } from "../ui/navigation.js";

/** Takes a tablet back to its class's door once its child has been signed out, by any tab. */
export function BackToDoor() {
  const { current } = usePeople();
  const last = useRef(current);
  useLayoutEffect(() => {
    const { secret, roster, lastGame } = last.current;
    last.current = current;
    if (!roster || signInOf(secret)) return;
    // This takes them out of the cookie, and drops any other child whose lesson has ended too.
    syncPeople();
    if (current.roster === roster) return;
    if (current.player) choosePerson(newPerson());
    // A tablet that slept through the lesson's end hears of it only as the next link is opened.
    const { page, name } = placeAt(currentPath());
    const isNextLink =
      location.hash || page.startsWith("lobby") || (page === "party" && name !== lastGame?.code);
    if (!isNextLink) go(lobbyPath(roster), { replace: true });
  });
  return null;
}
