/** @import { DeviceState } from "./device.js" */
/** @import { Command, EndedTurn, Reaction, Refusal, Table, TableEvent } from "../../client/protocol.js" */
/** @import { View } from "./views.js" */
/** @import { StoryUpdate } from "./use_story.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { onWaking } from "../../client/connection/waking.js";
import { activePlayer, isHosting, isToMove, seatOf } from "../../client/game/seating.js";
import { socketUrl } from "../../client/site.js";
import { noteCommitment } from "../../client/storage/commitments.js";
import { entropyFor } from "../../client/storage/entropy.js";
import { guestsAt, keepGuests } from "../../client/storage/guests.js";
import { ownSecret } from "../../client/storage/identity.js";
import { forgetTable } from "../../client/storage/own_tables.js";
import { helpStep } from "../../client/storage/preferences.js";
import { randomHex } from "../../client/storage/random.js";
import { noteSharers, sharer } from "../../client/storage/sharers.js";
import { pacedViews, waitsForBots } from "./bot_pace.js";
import { Device, NOBODY_YET } from "./device.js";
import { Pacer } from "./pacer.js";
import { useReactions } from "./use_reactions.js";
import { useStory } from "./use_story.js";

/** On a shorter clock than this, views are shown faster, so that they don't use up the move. */
const AMPLE_SECONDS = 20;

/**
 * @typedef {object} Actions
 * @property {string | null} you The player on this device whom the page speaks to just now.
 * @property {(Reaction & {id: number})[]} reactions Those of the last few seconds.
 * @property {StoryUpdate[]} story The last few updates.
 * @property {EndedTurn[]} turnsSeen The last few that ended, since the last snapshot.
 * @property {Map<number, number[]>} rollsSeen By step, for checking the dice afterwards.
 * @property {Set<string | null>} leavers Those here who chose to leave, and have not sat since.
 * @property {(command: Command, as?: string | null) => Promise<Refusal | null>} send
 * @property {Actions["send"]} ask The same, but its refusal gets no toast: the caller shows it.
 * @property {(command: Command) => void} tell Sends it now or never, and expects no answer.
 * @property {(name: string, as?: string | null) => Promise<Refusal | null>} sit
 * @property {(name: string, returning?: string) => Promise<Refusal | null>} addLocal
 * @property {() => Table | null} latest For code that has waited since the last render.
 * @property {() => void} skip Stop telling what happened, and show the present. Against bots
 *   alone, that is the person's own turn.
 * @property {() => number} now The server's time.
 *
 * @typedef {DeviceState & Actions & {table: Table, view: View}} Visit
 *   One device at one table. `table` is the latest, and `view` is what to draw.
 */

/** @param {DeviceState} state */
function paceFor({ table, locals }) {
  if (document.hidden) return 0;
  const onTheClock = table?.turn_seconds && locals.some((player) => isToMove(table, player));
  return onTheClock ? Math.min(1, table.turn_seconds / AMPLE_SECONDS) : 1;
}

/**
 * The page paces the bots' turns itself, so it wants them at once. It asks at every turn, and
 * ignores a refusal, so one request that fails costs only that turn's pace.
 * @param {Device} device
 * @param {Table} table
 * @param {TableEvent[] | null} events
 */
function hurryBots(device, table, events) {
  const isNew = !events || events.some(({ type }) => type === "turn_ended" || type === "started");
  const player = device.state.locals.find((local) => seatOf(table, local) >= 0);
  if (isNew && player && waitsForBots(table)) {
    device.connectionOf(player).send({ type: "hurry_bots" });
  }
}

/** @param {Device} device */
function rememberSharers(device) {
  const [{ table }, people] = [device.state, device.people()];
  if (!table || people.length < 2) return;
  noteSharers(
    people.flatMap((person) => {
      const seat = table.seats[seatOf(table, person.player)];
      const onlyHeld = seat?.away && table.phase === "waiting";
      return seat && !onlyHeld ? { ...person, away: seat.away } : [];
    }),
  );
}

/**
 * Strangers wait at a listed table, so a guest who goes elsewhere in the page gives up their seat.
 * @param {Device} device
 */
function freeListedSeats(device) {
  const { table, locals } = device.state;
  if (!table?.lobby || table.phase !== "waiting" || isHosting({ table, locals })) return;
  for (const player of locals.filter((local) => seatOf(table, local) >= 0)) {
    device.connectionOf(player).tell({ type: "leave" });
    forgetTable(table.code);
  }
}

/**
 * @param {string} code
 * @param {{anonymous?: boolean}} [how] Anonymous: only watch, even where this browser has a seat.
 * @returns {DeviceState & Actions & {view: View | null}}
 */
export function useTable(code, { anonymous } = {}) {
  const [state, setState] = useState(NOBODY_YET);
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const { reactions, addReaction } = useReactions();
  const { story, turnsSeen, rollsSeen, addToStory } = useStory();
  const [leavers] = useState(() => new Set());

  const { device, pacer } = useMemo(() => {
    /** @type {Pacer} */
    const pacer = new Pacer(
      setView,
      () => paceFor(device.state),
      (before, table, events) => pacedViews(before, table, events, helpStep.get() !== "off"),
    );
    const secrets = anonymous ? [undefined] : [ownSecret(), ...guestsAt(code)];
    const url = socketUrl(`ws/tables/${code}${anonymous ? "" : "?offers"}`);
    const device = new Device(url, secrets, {
      changed(changed) {
        setState(changed);
        rememberSharers(device);
      },
      moved(table, events) {
        if (table.phase === "waiting") noteCommitment(table);
        pacer.add(table, events);
        hurryBots(device, table, events);
        addToStory(table, events);
      },
      reacted: addReaction,
      guestsChanged: (guests) => keepGuests(code, guests),
      guestsIn: ({ seats }) =>
        anonymous ? [] : seats.flatMap((s) => sharer(s?.player)?.secret ?? []),
    });
    return { device, pacer };
  }, [code, anonymous]);

  useEffect(() => {
    const stop = onWaking(() => device.check());
    return () => {
      stop();
      freeListedSeats(device);
      device.close();
      pacer.stop();
    };
  }, [device, pacer]);

  const you = state.table && activePlayer(state.table, state.locals);

  /** @type {Actions["send"]} */
  function send(command, as = you) {
    pacer.release();
    if (command.type === "leave") leavers.add(as);
    return device.connectionOf(as && state.locals.includes(as) ? as : you).send(command);
  }

  /**
   * @param {string} name
   * @param {string | null} player
   * @returns {Command}
   */
  function sitting(name, player) {
    const { table } = device.state;
    leavers.delete(player);
    // Entropy drawn after the start is in no salt, and would later look like a failed check.
    const entropy = table?.phase === "waiting" && player ? entropyFor(table, player) : undefined;
    return { type: "sit", name, entropy };
  }

  return {
    ...state,
    you,
    view,
    reactions,
    story,
    turnsSeen,
    rollsSeen,
    leavers,
    send,
    ask: send,
    tell: (command) => device.connectionOf(you).tell(command),
    sit: (name, as = you) => send(sitting(name, as), as),
    addLocal: (name, returning) =>
      device.add(randomHex(), (player) => sitting(name, player), returning),
    latest: () => device.state.table,
    skip: () => pacer.skip(waitsForBots),
    now: () => device.connectionOf(you).now(),
  };
}
