/** @import { Call, LobbyRow, LobbySettings, PartyRow, Person, Refusal } from "../protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { Socket } from "../connection/socket.js";
import { onWaking } from "../connection/waking.js";
import { fitsInAddress } from "../links.js";
import { socketUrl } from "../site.js";
import { ownSecret, storedName } from "../storage/identity.js";

/**
 * @typedef {object} Lobby
 * @property {string | null} name In its canonical spelling, once the server has told it.
 * @property {LobbyRow[] | null} tables
 * @property {PartyRow[]} parties
 * @property {LobbySettings | null} settings Null unless someone hosts it.
 * @property {string[]} owners
 * @property {Call | null} call
 * @property {number} revision Changes whenever the standings may have.
 * @property {string | null} you This browser's player, once it attends.
 * @property {Person[] | null} people Who attends. Only an owner is told.
 * @property {boolean} lost
 * @property {Refusal | null} refusal Why there can be no such lobby.
 */

/** For the fields that an older instance leaves out. */
const OLDER_SERVER_DEFAULTS = { parties: [], settings: null, owners: [], call: null, revision: 0 };

/** @type {Lobby} */
const UNKNOWN = {
  ...OLDER_SERVER_DEFAULTS,
  name: null,
  tables: null,
  you: null,
  people: null,
  lost: false,
  refusal: null,
};

/** @param {Lobby} lobby */
export const isOwn = ({ you, owners }) => you !== null && owners.includes(you);

/**
 * @param {string | null} typed Null opens no socket.
 * @param {{wall?: boolean, attend?: boolean}} [how] A wall is sent masked names. Whoever attends a
 *   hosted lobby is seen by its owners.
 */
export function useLobby(typed, { wall = false, attend = false } = {}) {
  const [lobby, setLobby] = useState(UNKNOWN);
  useEffect(() => {
    if (typed === null) return;
    if (!fitsInAddress(typed)) {
      return setLobby({ ...UNKNOWN, refusal: { code: "bad_message", message: "" } });
    }
    let attends = false;
    let name = storedName.read();
    const path = `ws/lobbies/${encodeURIComponent(typed)}${wall ? "?wall" : ""}`;
    const socket = new Socket(socketUrl(path), {
      opened() {
        attends = false;
      },
      received(message) {
        if (message.type === "lobby") {
          socket.provedGood();
          if (attend && message.settings && (!attends || name !== storedName.read())) {
            name = storedName.read();
            socket.send({ type: "attend", secret: ownSecret(), name });
          }
          // A lobby that is given up forgets who attends, so attend again if it is claimed again.
          attends = attend && Boolean(message.settings);
          setLobby((known) => ({
            ...known,
            ...OLDER_SERVER_DEFAULTS,
            ...message,
            lost: false,
            refusal: null,
          }));
        } else if (message.type === "here") {
          setLobby((known) => ({ ...known, you: message.you, people: message.people }));
        } else if (message.type === "error" && attends) {
          // If the name was refused, attend without one, so that the owners still see this person.
          // Any other refusal is temporary.
          if (message.code === "bad_message") socket.send({ type: "attend", secret: ownSecret() });
          else socket.replace();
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
  }, [typed, wall, attend]);
  return lobby;
}
