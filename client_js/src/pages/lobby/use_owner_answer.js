/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../client/connection/http.js";
import { lobbyRoute } from "../../client/links.js";
import { root } from "../../client/site.js";
import { isOwn } from "../../parts/lobby/use_lobby.js";

/**
 * What one of a lobby's routes tells an owner, asked again whenever the lobby changes.
 * @template T
 * @param {Lobby & {name: string}} lobby
 * @param {string} path
 * @param {string} [more] Asks again when this changes too.
 * @returns {T | null}
 */
export function useOwnerAnswer(lobby, path, more) {
  const { name, revision, code, lost } = lobby;
  const owns = isOwn(lobby);
  const [known, setKnown] = useState(/** @type {T | null} */ (null));
  useEffect(() => {
    let wanted = owns && !lost;
    if (wanted) {
      request(root + lobbyRoute(name) + path).then(
        ({ answer }) => wanted && answer && setKnown(answer),
      );
    }
    return () => {
      wanted = false;
    };
  }, [revision, code, owns, lost, more]);
  return owns ? known : null;
}
