/** @import { Here, LobbyList, LobbyRow, Refusal, ServerMessage, WatchMessage } from "../../client/protocol.js" */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Socket } from "../../client/connection/socket.js";
import { onWaking } from "../../client/connection/waking.js";
import { fitsInAddress } from "../../client/links.js";
import { socketUrl } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";

/**
 * What the lobby's socket has told this browser. `name` and `tables` are null until it may read
 * the lobby, and `you` until it attends.
 * @typedef {Omit<LobbyList, "name" | "tables"> & Pick<Here, "standing" | "people" | "code">
 *   & {name: string | null, tables: LobbyRow[] | null, you: string | null} & Trouble} Lobby
 *
 * @typedef {object} Trouble
 * @property {boolean} lost
 * @property {Refusal | null} refusal Why there can be no such lobby.
 * @property {Refusal | null} closed Why this browser may not read it just now.
 *
 * What this browser says at a lobby's door.
 * @typedef {object} Attendance
 * @property {boolean} [isAnonymous] It gives no secret, so owners don't see it.
 * @property {boolean} [knocks] False keeps it out of the queue at a locked door.
 * @property {string} [code] The lobby's.
 * @property {string} [game] The code of the lobby's game that this page shows.
 * @property {string} [name] One that was typed for the owners to read.
 *
 * What follows a lobby's games, in place of its list.
 * @typedef {object} Viewer
 * @property {(message: WatchMessage, socket: Socket) => void} receive
 * @property {() => void} clear Called once this browser is not known to be allowed to watch.
 */

/** @type {Pick<Lobby, "standing" | "people" | "code">} */
const OUTSIDE = { standing: "visitor", people: null, code: null };

/** @type {Lobby} */
const UNKNOWN = {
  ...OUTSIDE,
  name: null,
  tables: null,
  parties: [],
  settings: null,
  owners: [],
  call: null,
  revision: 0,
  you: null,
  lost: false,
  refusal: null,
  closed: null,
};

/** With an id, a refusal of `attend` can be told from one of the lobby's name. */
const ATTEND_ID = 1;

/** @param {Lobby} lobby */
export const isOwn = ({ you, owners }) => you !== null && owners.includes(you);

/** @param {Pick<Lobby, "settings" | "standing" | "closed">} lobby Whether it would give a seat. */
export function mayPlayIn({ settings, standing, closed }) {
  if (closed || standing === "banned") return false;
  return (
    !settings ||
    standing === "member" ||
    standing === "owner" ||
    (settings.public && !settings.locked)
  );
}

/**
 * Three digits by which an owner and someone at the locked door, who may have no name, know each
 * other.
 * @param {string} player
 */
export const waitingNumber = (player) =>
  100 + [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 900, 0);

/**
 * A person's name goes only to a lobby that they have joined, and that has a use for it.
 * @param {Lobby} lobby
 */
export const wantsName = ({ standing, settings }) =>
  (standing === "member" || standing === "owner") && settings?.names === "typed";

/**
 * Reads a lobby as the current person. Another person gets another socket, and so learns nothing
 * that was told to the last.
 * @param {string | null} typed Null opens no socket.
 * @param {Attendance | null} [attendance] Without one, a private lobby says nothing.
 * @param {{wall?: boolean, viewer?: Viewer, as?: {secret: string, name: string}}} [how]
 *   A wall is sent masked names. `as` takes the place of the current person.
 */
export function useLobby(typed, attendance, { wall = false, viewer, as } = {}) {
  const { current } = usePeople();
  const { secret, name: ownName } = as ?? current;
  const [lobby, setLobby] = useState(UNKNOWN);
  const [opened, setOpened] = useState(
    /** @type {{socket: Socket, secret: string, name?: string} | null} */ (null),
  );
  const [isNameRefused, setNameRefused] = useState(false);

  useEffect(() => {
    if (typed === null) return;
    if (!fitsInAddress(typed)) {
      return setLobby({ ...UNKNOWN, refusal: { code: "bad_message", message: "" } });
    }
    /** @param {Partial<Lobby>} changes */
    const change = (changes) => setLobby((known) => ({ ...known, ...changes }));
    const path = `ws/lobbies/${encodeURIComponent(typed)}${viewer ? "/watch" : wall ? "?wall" : ""}`;
    const socket = new Socket(socketUrl(path), {
      opened: () => setOpened({ socket, secret }),
      /** @param {ServerMessage | WatchMessage} message */
      received(message) {
        viewer?.receive(/** @type {WatchMessage} */ (message), socket);
        if (message.type === "lobby" || message.type === "lineup") {
          socket.provedGood();
          change({ ...message, ...(message.settings ? {} : OUTSIDE), lost: false, closed: null });
        } else if (message.type === "here") {
          const { you, standing, people, code } = message;
          change({ you, standing, people, code });
        } else if (message.type !== "error") {
          return;
        } else if (message.code === "not_allowed") {
          // The socket stays open, and the list comes by itself once this person is let in.
          socket.provedGood();
          viewer?.clear();
          setLobby(({ you, standing }) => {
            const waits = message.reason === "locked" && standing === "waiting";
            return { ...UNKNOWN, you, standing: waits ? standing : "visitor", closed: message };
          });
        } else if (message.code !== "bad_message") {
          // The server may have failed on its way out of a game that is no longer to be shown.
          viewer?.clear();
          socket.replace();
        } else if (message.id === ATTEND_ID) {
          setNameRefused(true);
        } else {
          socket.close();
          setLobby({ ...UNKNOWN, refusal: message });
        }
      },
      lost: () => change({ lost: true }),
    });
    const stop = onWaking(() => socket.check());
    return () => {
      stop();
      socket.close();
      viewer?.clear();
      setLobby(UNKNOWN);
      setNameRefused(false);
    };
  }, [typed, wall, secret]);

  // Keep the name last sent. A change would attend again, and lose the reason for a removal.
  const name = (wantsName(lobby) && ownName) || (attendance?.name ?? opened?.name);
  const said = attendance && {
    secret: attendance.isAnonymous ? undefined : secret,
    name: isNameRefused ? undefined : name,
    code: attendance.code,
    game: attendance.game,
    knock: attendance.knocks ?? !wall,
  };
  useLayoutEffect(() => {
    if (!said || opened?.secret !== secret) return;
    opened.name = name;
    opened.socket.send({ type: "attend", id: ATTEND_ID, ...said });
  }, [opened, JSON.stringify(said)]);
  return lobby;
}
