/** @import { Visit } from "../../../parts/table/use_table.js" */
import { offlineSeats } from "../../../client/game/seating.js";
import { whoMayAt } from "../../../parts/table/offers.js";
import { useLasting } from "../../../ui/use_lasting.js";

/** A reload, or a new player's first presence, takes less. */
export const OFFLINE_AFTER_MS = 2000;
const IDLE_AFTER_MS = 15000;

/** @typedef {ReturnType<typeof useHoldup>} Holdup */

/**
 * Whether the person in turn keeps the others waiting, and what this device can do about it.
 * @param {Visit} visit
 */
export function useHoldup(visit) {
  const { table, view, locals, picks, send } = visit;
  const { turn } = table;
  const seat = turn && !view.passing && view.seat === turn.seat && table.seats[turn.seat];
  const awaited = seat && !seat.bot && !seat.away && !locals.includes(seat.player) && seat.player;
  const gone = offlineSeats(visit).includes(view.seat);
  const offline = useLasting(gone && awaited, OFFLINE_AFTER_MS);
  const idle = useLasting(
    awaited && !table.turn_seconds && `${turn?.step} ${picks?.tiles}`,
    IDLE_AFTER_MS,
  );
  const caller = offline && whoMayAt(visit, "stand_in", view.seat);
  const waiter = (offline || idle) && !turn?.hurried && whoMayAt(visit, "hurry", view.seat);
  return {
    offline,
    standIn: caller ? () => send({ type: "stand_in", seat: view.seat }, caller) : undefined,
    hurry: waiter && turn ? () => send({ type: "hurry", step: turn.step }, waiter) : undefined,
  };
}
