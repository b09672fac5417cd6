/** @import { Visit } from "../visit/use_table.js" */

import { isHosting, localSeats, offersStandIn, offlineSeats } from "../../game/seating.js";
import { useLasting } from "../../ui/use_lasting.js";

/** A reload, or a new player's first presence, takes less. */
export const OFFLINE_AFTER_MS = 2000;
const IDLE_AFTER_MS = 15000;

/** @typedef {ReturnType<typeof useHoldup>} Holdup */

/**
 * Whether the person in turn keeps the others waiting, and what this device can do about it.
 * @param {Visit} visit
 */
export function useHoldup(visit) {
  const { table, scene, locals, presence, picks, you, send } = visit;
  const { turn } = table;
  const seat = turn && !scene.passing && scene.seat === turn.seat && table.seats[turn.seat];
  const awaited = seat && !seat.bot && !seat.away && !locals.includes(seat.player) && seat.player;
  const gone = offlineSeats(visit).includes(scene.seat);
  const offline = useLasting(gone && awaited, OFFLINE_AFTER_MS);
  const idle = useLasting(
    awaited && !table.turn_seconds && `${turn?.step} ${picks?.tiles}`,
    IDLE_AFTER_MS,
  );
  const asker = isHosting(visit) ? table.host : you;
  const hasSay = isHosting(visit) || localSeats(visit).some((own) => !table.seats[own]?.away);
  const canStandIn = offline && offersStandIn(table, presence, asker, scene.seat);
  const canHurry = (offline || idle) && hasSay && !turn?.hurried;
  return {
    offline,
    standIn: canStandIn ? () => send({ type: "stand_in", seat: scene.seat }, asker) : undefined,
    hurry: canHurry && turn ? () => send({ type: "hurry", step: turn.step }, asker) : undefined,
  };
}
