/** @import { LobbySettings, Rules } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { isTemporary, useApi, useRetries } from "../../ui/loading.jsx";
import { isChildsGame } from "./childs_game.js";

/**
 * A game counts as a child's until its lobbies have said otherwise. A club's regulars have cards as
 * pupils do, so only the lobby that made the card can tell them apart.
 * @param {Rules} rules
 * @param {{hosted?: string | null, settings?: LobbySettings | null, isAwaited?: boolean}} lobby
 *   The one that the game is in.
 * @param {Pick<LocalPerson, "roster">} person
 */
export function useIsChildsGame(rules, { hosted, settings, isAwaited }, { roster }) {
  const isPlain = isChildsGame(rules, [settings]);
  const doors = [useDoor(!isPlain && hosted), useDoor(!isPlain && roster !== hosted && roster)];
  const isUnknown = isAwaited || doors.some((door) => door.isUnknown);
  return isUnknown || isChildsGame(rules, [settings, ...doors.map(({ sign }) => sign)]);
}

/** @param {string | false | null | undefined} name A lobby's, if there is one to ask. */
function useDoor(name) {
  const { answer, refusal, retry } = useApi("GET /api/lobbies/{name}/door", name ? { name } : null);
  useRetries(isTemporary(refusal) && refusal, retry);
  return { sign: answer, isUnknown: Boolean(name) && !answer && refusal?.code !== "not_found" };
}
