/** @import { OpenLobby } from "./LobbyFrame.jsx" */
import { usePeople } from "../../client/storage/people.js";
import { useApi } from "../../ui/loading.jsx";

/**
 * A lobby keeps its pupils when its purpose is changed, and stays a class while it has any.
 * @param {OpenLobby | null} lobby Null asks nothing.
 * @returns {boolean | undefined} Undefined until that is known.
 */
export function useIsClass(lobby) {
  const isMeantAsOne = lobby?.settings?.purpose === "class";
  const request = lobby && !isMeantAsOne ? { name: lobby.name } : null;
  const sign = useApi("GET /api/lobbies/{name}/door", request, { retries: true });
  return isMeantAsOne || (sign.answer && Boolean(sign.answer.has_pupils));
}

/**
 * Whether this tab's person is one of the lobby's children. A club's regular may have a card too.
 * @param {OpenLobby} lobby
 */
export function useIsPupil({ name, settings }) {
  const isOnRoster = usePeople().current.roster === name;
  return isOnRoster && (settings?.purpose === "class" || settings?.names === "made_up");
}
