/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
import { useEffect } from "preact/hooks";
import { forgetLobby, rememberLobby } from "../../client/storage/lobbies.js";
import { isOwn } from "../../parts/lobby/use_lobby.js";

/**
 * Keeps this lobby's entry in the front page's "Your lobbies" up to date.
 * @param {Lobby} lobby
 * @param {string} typed Its name in the address.
 */
export function useRememberedLobby(lobby, typed) {
  const { name, settings, you, closed } = lobby;
  const owns = isOwn(lobby);
  useEffect(() => void (closed && forgetLobby(typed)), [closed]);
  useEffect(() => {
    if (!name) return;
    if (!settings) forgetLobby(name);
    else if (you) rememberLobby({ name, title: settings.title, owns });
  }, [name, settings?.title, you, owns]);
}
