import { useLayoutEffect, useState } from "preact/hooks";
import { lobbyCodeIn } from "../../../client/codes.js";
import { useLobby } from "../../../parts/lobby/use_lobby.js";
import { useCodeInAddress } from "../use_code_in_address.js";

/**
 * A wall reads by the code in its address, as nobody in particular. If that won't do, it asks as
 * this browser's own player, so an owner's wall follows the lobby to a new code by itself.
 * @param {string} typed
 */
export function useWallLobby(typed) {
  const brought = lobbyCodeIn(location.hash) ?? undefined;
  const [refused, setRefused] = useState(/** @type {{code?: string} | null} */ (null));
  const isUsable = !refused || (brought !== undefined && brought !== refused.code);
  const code = isUsable ? brought : undefined;
  const lobby = useLobby(typed, { code, isAnonymous: !refused }, { wall: true });
  useLayoutEffect(() => void (lobby.closed && setRefused({ code: brought })), [lobby.closed]);
  useCodeInAddress(lobby.code);
  return { lobby, code: lobby.code ?? code, isCodeWrong: Boolean(brought) && !isUsable };
}
