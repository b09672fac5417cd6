/** @import { OpenLobby } from "./LobbyFrame.jsx" */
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
