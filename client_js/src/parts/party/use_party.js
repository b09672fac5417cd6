/** @import { PartyMessage, PartyPlayer, Refusal } from "../../client/protocol.js" */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { RoomConnection } from "../../client/connection/room_connection.js";
import { onWaking } from "../../client/connection/waking.js";
import { socketUrl } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { useAction } from "../../ui/actions.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { isAskedAt, PartyNews } from "./party_news.js";
import { sittersIn } from "./sitters.js";

/**
 * @typedef {NonNullable<ReturnType<typeof useParty>["visit"]>} PartyVisit One device at one party.
 * @typedef {PartyVisit & {me: PartyPlayer}} SeatedVisit
 * @typedef {PartyVisit["party"]} Party
 */

const UNCONNECTED = /** @type {const} */ ({ status: "connecting", refusal: null });

/**
 * @param {string} url
 * @param {string} secret
 * @param {() => void} changed
 */
function connect(url, secret, changed) {
  const news = new PartyNews();
  const { latest } = news;
  const connection = new RoomConnection(url, secret, {
    changed,
    received: (message) => receive(/** @type {PartyMessage} */ (message)),
    // A new socket is sent no notes if there are none.
    lost: () => delete latest.host_notes,
  });

  /** @param {PartyMessage} message */
  function receive(message) {
    news.note(message);
    if (message.type === "view") connection.arrived(message.now);
    else changed();
  }

  /** All that is known now, in one value. */
  function visit() {
    const { view, turn: own } = latest;
    const party = news.party();
    if (!party || !view) return null;
    return {
      ...view,
      party,
      own: own && isAskedAt(view, own.turn.step) ? own : null,
      /** Of a pair, the one whose go it is. */
      chooser: view.me?.partner && sittersIn(view.me).find(({ player }) => player === own?.chooser),
      wasMadeForYou: Boolean(own?.made_for_you),
      notes: latest.host_notes ?? { masked: [], can_allow: false, removed: [] },
      status: connection.state.status,
      send: connection.send.bind(connection),
      tell: connection.tell.bind(connection),
      now: connection.now.bind(connection),
    };
  }

  return { connection, visit };
}

/**
 * Leaves a party for someone who no longer has this device.
 * @param {string} code
 * @param {string} secret
 */
export async function leaveParty(code, secret) {
  const { connection } = connect(socketUrl(`ws/parties/${code}`), secret, () => {});
  await connection.send({ type: "leave" });
  connection.close();
}

/** @type {(refusal: Refusal, forHost: boolean) => string} */
function whyRefused(refusal, forHost) {
  // Another host, or the party itself, got there first, and the page already shows it.
  if (forHost && refusal.code === "wrong_phase") return "";
  if (refusal.reason === "late") return t("party.too_late");
  const mayNotHost = ["not_host", "private", "locked"].includes(refusal.reason ?? "");
  if (refusal.code !== "not_allowed" || mayNotHost) return refusalText(refusal);
  if (forHost) return t("host.refused");
  return refusal.reason ? refusalText(refusal) : t("party.not_allowed");
}

/**
 * Connects the current person to a party, and gives a `visit` once the server has answered. A `screen` is told about
 * every player. It still says who it is, so that a host's can give commands. The visit's `command`
 * is like its `send`, but shows a refusal in the `toast`.
 * @param {string | null} code Null connects to nothing yet.
 * @param {{screen?: boolean}} [how]
 */
export function useParty(code, { screen = false } = {}) {
  const { secret } = usePeople().current;
  const url = code && socketUrl(`ws/parties/${code}${screen ? "?screen" : ""}`);
  const [, redraw] = useState({});
  const { connection, visit } =
    useMemo(() => (url ? connect(url, secret, () => redraw({})) : null), [url, secret]) ?? {};
  // The page may be gone before a later effect could run, and nothing would close the socket.
  useLayoutEffect(() => {
    if (!connection) return;
    const stop = onWaking(() => connection.check());
    return () => {
      stop();
      connection.close();
    };
  }, [connection]);
  const known = visit?.() ?? null;
  /** @param {Parameters<RoomConnection["send"]>[0]} command */
  const send = async (command) => connection?.send(command);
  const { run, problem, dismiss } = useAction(send, {
    explain: (refusal) => whyRefused(refusal, screen),
    overlaps: true,
  });
  const toast = { reconnecting: known?.status === "reconnecting", problem, dismiss };
  const { status, refusal } = connection?.state ?? UNCONNECTED;
  return { status, refusal, visit: known && { ...known, command: run, toast } };
}
