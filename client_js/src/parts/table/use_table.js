/** @import { DeviceState } from "./device.js" */
/** @import { Command, Refusal } from "../../client/protocol.js" */
/** @import { View } from "./views.js" */
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { onWaking } from "../../client/connection/waking.js";
import { activePlayer, isHosting, isToMove, seatOf } from "../../client/game/seating.js";
import { playersSocketUrl, socketUrl } from "../../client/site.js";
import { entropyFor, noteCommitment } from "../../client/storage/dice.js";
import { signInOf, updatePerson, usePeople } from "../../client/storage/people.js";
import { helpStep } from "../../client/storage/preferences.js";
import { pacedViews, waitsForBots } from "./bot_pace.js";
import { Device, NOBODY_YET } from "./device.js";
import { Pacer } from "./pacer.js";
import { useRecent } from "./use_recent.js";

/** On a shorter clock than this, views are shown faster, so that they don't use up the move. */
const AMPLE_SECONDS = 20;

/** @param {DeviceState} state */
function paceFor({ table, locals }) {
  if (document.hidden) return 0;
  const onTheClock = table?.turn_seconds && locals.some((player) => isToMove(table, player));
  return onTheClock ? Math.min(1, table.turn_seconds / AMPLE_SECONDS) : 1;
}

/**
 * Strangers wait at a listed table, so a guest who goes elsewhere in the page gives up their seat.
 * One of this device's people who sat down on another device keeps theirs.
 * @param {Device} device
 */
function freeListedSeats(device) {
  const { table, locals, secrets } = device.state;
  if (!table?.lobby || table.phase !== "waiting" || isHosting({ table, locals })) return;
  for (const player of locals.filter((local) => seatOf(table, local) >= 0)) {
    const satHere = signInOf(secrets.get(player) ?? "")?.lastGame?.code === table.code;
    if (satHere) device.connectionOf(player).tell({ type: "leave" });
  }
}

/**
 * One device at one table.
 * @param {string} code
 * @param {{anonymous?: boolean, as?: string}} [how] Anonymous: only watch, even where this browser
 *   has a seat. `as` is a secret to play with in place of the current person's.
 */
export function useTable(code, { anonymous, as: borrowed } = {}) {
  const [state, setState] = useState(NOBODY_YET);
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const { recent, noteUpdate, noteReaction } = useRecent();
  /** @type {Set<string | null>} Those here who chose to leave, and have not sat since. */
  const leavers = useMemo(() => new Set(), []);

  const { current: person } = usePeople();
  const secret = anonymous ? undefined : (borrowed ?? person.secret);

  const { device, pacer } = useMemo(() => {
    /** @type {Pacer} */
    const pacer = new Pacer(
      setView,
      () => paceFor(device.state),
      (before, table, events) => pacedViews(before, table, events, helpStep.get() !== "off"),
    );
    const url = anonymous ? socketUrl(`ws/tables/${code}`) : playersSocketUrl(code);
    const device = new Device(url, secret, {
      changed: setState,
      moved(table, events) {
        if (table.phase === "waiting") noteCommitment(table);
        noteUpdate(table, events);
        pacer.add(table, events);
      },
      reacted: noteReaction,
    });
    return { device, pacer };
  }, [code, anonymous]);

  // The page may be gone before a later effect could run, and nothing would close the socket.
  useLayoutEffect(() => {
    const stop = onWaking(() => device.check());
    return () => {
      stop();
      freeListedSeats(device);
      device.close();
      pacer.stop();
    };
  }, [device, pacer]);

  useLayoutEffect(() => device.handTo(secret), [secret]);

  const { table, locals, secrets, picks, offers } = state;
  const you = table && activePlayer(table, locals);
  const inView = view?.passing ? null : view?.table;

  // The page paces the bots' turns itself, so it wants them at once.
  const hurrier = state.status === "live" && offers.whoMay("hurry_bots");
  useEffect(() => {
    if (hurrier) device.connectionOf(hurrier).send({ type: "hurry_bots" });
  }, [hurrier]);

  /**
   * @param {string | null} player
   * @param {boolean} hasLeft
   */
  function noteWish(player, hasLeft) {
    leavers[hasLeft ? "add" : "delete"](player);
    updatePerson(device.state.secrets.get(player ?? "") ?? "", { lastGame: { code, hasLeft } });
  }

  /**
   * @param {Command} command
   * @param {string | null} [as] A player on this device.
   */
  function ask(command, as = you) {
    pacer.release();
    if (command.type === "leave" || command.type === "sit") noteWish(as, command.type === "leave");
    return device.connectionOf(as && locals.includes(as) ? as : you).send(command);
  }

  /**
   * @param {string} name
   * @param {string | null} player
   * @returns {Command}
   */
  function sitting(name, player) {
    const { table } = device.state;
    pacer.release();
    noteWish(player, false);
    // Entropy drawn after the start is in no salt, and would later look like a failed check.
    const entropy = table?.phase === "waiting" && player ? entropyFor(table, player) : undefined;
    return { type: "sit", name, entropy };
  }

  return {
    ...state,
    /** The player on this device whom the page speaks to just now. */
    you,
    /** Whoever has this tab, and their `player` here once that is known. */
    person,
    holder: locals.find((player) => secrets.get(player) === secret) ?? null,
    /** What to draw. It may trail `table`, which is the latest. */
    view,
    isOver: inView?.phase === "finished",
    /** The tiles that the player in turn has picked, if the view is of that step. */
    picked: picks && picks.step === inView?.turn?.step ? picks.tiles : [],
    ranking: [...offers.values()].find((each) => each.ranking)?.ranking ?? null,
    recent,
    leavers,
    ask,
    /** @param {Command} command Sent now or never, with no answer. */
    tell: (command) => device.connectionOf(you).tell(command),
    /** @type {(secret: string, name: string) => Promise<Refusal | null>} */
    sit: (secret, name) => device.seat(secret, (player) => sitting(name, player)),
    /** For code that has waited since the last render. */
    latest: () => device.state.table,
    /** @param {string} secret One of this device's people, whose seat is given as it is now. */
    seatFor(secret) {
      const { table, secrets } = device.state;
      return table?.seats.find((seat) => seat && secrets.get(seat.player) === secret) ?? null;
    },
    /** Shows the present at once. Against bots alone, that is the person's own turn. */
    skip: () => pacer.skip(waitsForBots),
    /** The server's time. */
    now: () => device.connectionOf(you).now(),
  };
}
