/** @import { Table } from "../../client/protocol.js" */
/** @import { useTable } from "../../parts/table/use_table.js" */
/** @import { View } from "../../parts/table/views.js" */
/** @import { Failure } from "../../ui/actions.jsx" */

import { useEffect } from "preact/hooks";
import { api } from "../../client/api.js";
import { isHosting, localSeats, OFFLINE_AFTER_MS, seatStatus } from "../../client/game/seating.js";
import { MAIN_LOBBY } from "../../client/links.js";
import { people } from "../../client/storage/people.js";
import { useHomeLobby } from "../../parts/lobby/home_lobby.jsx";
import { useLobby } from "../../parts/lobby/use_lobby.js";
import { useHostsHelp } from "../../parts/party/use_hosts_help.js";
import { useIsChildsGame } from "../../parts/person/use_childs_game.js";
import { useAction } from "../../ui/actions.jsx";
import { t } from "../../ui/text/translate.js";
import { useLasting } from "../../ui/timers.js";

/** A list takes up to a second to follow a change. */
const UNLISTED_AFTER_MS = 3000;
const IDLE_AFTER_MS = 15000;

/**
 * @typedef {ReturnType<typeof useTable> & {table: Table, view: View}} OpenConnection
 * @typedef {ReturnType<typeof useVisit>} Visit
 */

/**
 * All that the parts of the page need to know about this device at this table.
 * @param {OpenConnection} connection
 */
export function useVisit(connection) {
  const { table } = connection;
  const own = localSeats(connection);
  const homeLobby = useHomeLobby(table.lobby, table.code);
  const helper = homeLobby.settings?.helper;
  useHostsHelp(helper === "off" ? undefined : helper);
  // A pupil may be playing beside the grown-up whose tab this is.
  const cardHolder = people().find(({ roster, secret }) => roster && connection.seatFor(secret));
  /** @param {Failure | Promise<Failure>} outcome */
  const settled = async (outcome) => outcome;
  const { run: report, problem, dismiss } = useAction(settled, { typed: "name", overlaps: true });
  useEffect(() => {
    missedTheClock(connection).then((missed) => missed && report(() => t("turn.clock_moved")));
  }, [connection.gap]);

  return {
    ...connection,
    /** The seats that are played on this device. */
    own,
    yourSeat: table.seats.find((seat) => seat?.player === connection.you),
    isSeated: own.length > 0,
    isHosting: isHosting(connection),
    isUnlisted: useUnlisted(connection),
    homeLobby,
    isChildsGame: useIsChildsGame(table.rules, homeLobby, cardHolder ?? connection.person),
    holdup: useHoldup(connection),
    toast: { problem, dismiss },
    /** Shows in the toast what went wrong, if anything did. */
    report,
    /** @param {Parameters<OpenConnection["ask"]>} asked Like `ask`, but it reports a refusal. */
    send: (...asked) => report(connection.ask(...asked)),
  };
}

/**
 * Whether the person in turn has been offline or idle for long enough to keep the others waiting.
 * @param {OpenConnection} connection
 */
function useHoldup(connection) {
  const { table, view, locals, picks } = connection;
  const { turn } = table;
  const seat = turn && !view.passing && view.seat === turn.seat && table.seats[turn.seat];
  const awaited = seat && !seat.bot && !seat.away && !locals.includes(seat.player) && seat.player;
  const progress = awaited && !table.turn_seconds && `${turn?.step} ${picks?.tiles}`;
  const gone = seatStatus(connection, view.seat) === "offline" && awaited;
  return { offline: useLasting(gone, OFFLINE_AFTER_MS), idle: useLasting(progress, IDLE_AFTER_MS) };
}

/**
 * Whether the clock moved for someone on this device while it was offline. A snapshot doesn't say
 * who moved, so this reads the updates that were missed.
 * @param {OpenConnection} connection
 */
async function missedTheClock({ table, locals, gap }) {
  const own = localSeats({ table, locals });
  if (!gap || !table.turn_seconds || own.length === 0) return false;
  const request = { code: table.code, query: { after: gap.after } };
  const { answer } = await api("GET /api/tables/{code}/history", request);
  const missed = answer?.updates.flatMap(({ seq, events }) => (seq <= gap.upTo ? events : []));
  return missed?.some((event) => "by" in event && event.by === "clock" && own.includes(event.seat));
}

/**
 * For the host: whether the front page leaves this table out, although it asks to be there.
 * @param {OpenConnection} connection
 */
function useUnlisted(connection) {
  const { code, lobby, phase } = connection.table;
  const asks = isHosting(connection) && lobby === MAIN_LOBBY && phase !== "finished";
  const { tables, lost } = useLobby(asks ? MAIN_LOBBY : null);
  return useLasting(asks && !lost && tables?.every((row) => row.code !== code), UNLISTED_AFTER_MS);
}
