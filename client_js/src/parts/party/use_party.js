/** @import { PartyMessage, PartyPlayer, PartyRules, Refusal, View } from "../../client/protocol.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { RoomConnection } from "../../client/connection/room_connection.js";
import { onWaking } from "../../client/connection/waking.js";
import { DEFAULT_RULES } from "../../client/protocol.js";
import { socketUrl } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { useAction } from "../../ui/actions.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { sittersIn } from "./sitters.js";

/**
 * @typedef {NonNullable<ReturnType<typeof useParty>["visit"]>} PartyVisit One device at one party.
 * @typedef {PartyVisit & {me: PartyPlayer}} SeatedVisit
 * @typedef {PartyVisit["party"]} Party
 */

const UNCONNECTED = /** @type {const} */ ({ status: "connecting", refusal: null });

/** @param {PartyRules} rules Filled out to a table's, for what tables and parties share. */
export const fullRules = (rules) => ({ ...DEFAULT_RULES, shut_wins_round: false, ...rules });

/** The latest of each message that a party has sent. */
export class PartyNews {
  /** @type {{[Message in PartyMessage as Message["type"]]?: Message}} */
  latest = {};
  /** @type {View["party"] | undefined} The server shows a split too briefly for a room to read. */
  #lastSplit;

  /** @param {PartyMessage} message */
  note(message) {
    Object.assign(this.latest, { [message.type]: message });
    if (message.type === "view" && message.party.split.length) this.#lastSplit = message.party;
  }

  /** All that is known of the party now, in one value. */
  party() {
    const { outline, view, choosing: last, leaders } = this.latest;
    if (!outline || !view) return null;
    const { round, players, has_room } = view.party;
    const choosing = isAskedAt(view, last?.step) ? last : null;
    const choosingSeats = new Set(choosing?.seats);
    return {
      ...outline.party,
      ...view.party,
      rules: fullRules(outline.party.rules),
      tiles: outline.starting_tiles,
      /** Without the free seats. Only a screen is told of any. */
      players: (players ?? []).flatMap((player, seat) =>
        player ? [{ ...player, seat, isChoosing: choosingSeats.has(seat) }] : [],
      ),
      isOpen: has_room && !outline.party.locked,
      stillChoosing: choosing?.count ?? 0,
      lastSplit: this.#lastSplit?.round === round ? this.#lastSplit : null,
      top: leaders ?? { leaders: [], level: 0, tie_break: null },
    };
  }
}

/**
 * A step's `choosing` and `turn` come just after its `view`, so they may be the last step's.
 * @type {(view: View, step: number | undefined) => boolean}
 */
const isAskedAt = ({ party }, step) =>
  (party.stage === "roll" || party.stage === "close") && party.step === step;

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
  if (refusal.code !== "not_allowed") return refusalText(refusal);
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
  useEffect(() => {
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
