/** @import { LobbyRow, PartyRow, Refusal } from "../protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { Socket } from "../connection/socket.js";
import { onWaking } from "../connection/waking.js";
import { fitsInAddress } from "../links.js";
import { socketUrl } from "../site.js";

/**
 * @typedef {object} Lobby
 * @property {string | null} name In its one spelling, once the server has told it.
 * @property {LobbyRow[] | null} tables
 * @property {PartyRow[]} parties
 * @property {boolean} lost
 * @property {Refusal | null} refusal Why there can be no such lobby.
 */

/** @type {Lobby} */
const UNKNOWN = { name: null, tables: null, parties: [], lost: false, refusal: null };

/** @param {string | null} typed Null opens no socket. */
export function useLobby(typed) {
  const [lobby, setLobby] = useState(UNKNOWN);
  useEffect(() => {
    if (typed === null) return;
    if (!fitsInAddress(typed)) {
      return setLobby({ ...UNKNOWN, refusal: { code: "bad_message", message: "" } });
    }
    const socket = new Socket(socketUrl(`ws/lobbies/${encodeURIComponent(typed)}`), {
      opened() {},
      received(message) {
        if (message.type === "lobby") {
          socket.provedGood();
          // An instance from before parties names none.
          const { name, tables, parties = [] } = message;
          setLobby({ ...UNKNOWN, name, tables, parties });
        } else if (message.type === "error" && message.code === "bad_message") {
          socket.close();
          setLobby({ ...UNKNOWN, refusal: message });
        }
      },
      lost: () => setLobby((known) => ({ ...known, lost: true })),
    });
    const stop = onWaking(() => socket.check());
    return () => {
      stop();
      socket.close();
    };
  }, [typed]);
  return lobby;
}
