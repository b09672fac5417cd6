import { useLayoutEffect, useRef } from "preact/hooks";
import { syncPeople } from "../client/keeping.js";
import { lobbyPath, placeAt } from "../client/links.js";
import { choosePerson, newPerson, signInOf, usePeople } from "../client/storage/people.js";
import { dropCardsOfSignedOut } from "../client/storage/unprinted.js";
import { setBadge } from "../parts/challenge/own_challenges.js";
import { currentPath, go } from "../ui/navigation.js";

/**
 * Tidies up after someone who has been signed out, by any tab. An owner's unprinted cards go, and a
 * child's tablet returns to its class's door. The app's badge goes whenever the person changes.
 */
export function AfterSignOut() {
  const { current } = usePeople();
  const last = useRef(current);
  useLayoutEffect(dropCardsOfSignedOut);
  useLayoutEffect(() => () => setBadge(), [current.player]);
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
