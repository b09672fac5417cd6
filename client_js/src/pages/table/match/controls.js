/** @import { Control } from "../../../parts/box/picking/Controls.jsx" */
/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Visit } from "../use_visit.js" */
import {
  isToMove,
  OFFLINE_AFTER_MS,
  seatOf,
  seatStatus,
  takenSeats,
} from "../../../client/game/seating.js";
import { moveControls } from "../../../parts/box/picking/Controls.jsx";
import { isAgainstBots } from "../../../parts/table/bot_pace.js";
import { t } from "../../../ui/text/translate.js";
import { useLasting } from "../../../ui/use_lasting.js";
import { goToRematch } from "../use_seats.js";

const IDLE_AFTER_MS = 15000;

/**
 * Whether the person in turn has been offline or idle for long enough to keep the others waiting.
 * @param {Visit} visit
 */
export function useHoldup(visit) {
  const { table, view, locals, picks } = visit;
  const { turn } = table;
  const seat = turn && !view.passing && view.seat === turn.seat && table.seats[turn.seat];
  const awaited = seat && !seat.bot && !seat.away && !locals.includes(seat.player) && seat.player;
  const progress = awaited && !table.turn_seconds && `${turn?.step} ${picks?.tiles}`;
  return {
    offline: useLasting(seatStatus(visit, view.seat) === "offline" && awaited, OFFLINE_AFTER_MS),
    idle: useLasting(progress, IDLE_AFTER_MS),
  };
}

/**
 * The buttons under the box, the main one first.
 * @param {Visit} visit
 * @param {Move} move
 * @param {ReturnType<typeof useHoldup>} holdup
 * @returns {Control[]}
 */
export function controlsFor(visit, move, { offline, idle }) {
  const { table, view, you, own, offers, send, skip } = visit;
  const { turn } = table;
  if (visit.isOver) return rematchControls(visit);
  const seat = table.seats[seatOf(table, you)];
  if (seat?.away && offers.may(you, "sit")) {
    const press = () => send({ type: "sit", name: seat.name });
    // On a shared device, each person has a way back under their own name.
    return own.length > 1 ? [] : [{ label: t("players.back"), press }];
  }

  const caller = offline && offers.whoMayAt("stand_in", view.seat);
  if (caller) {
    const press = () => send({ type: "stand_in", seat: view.seat }, caller);
    return [{ label: t("players.stand_in"), press }];
  }
  const hurrier = (offline || idle) && !turn?.hurried && offers.whoMayAt("hurry", view.seat);
  const hurry = hurrier && turn && (() => send({ type: "hurry", step: turn.step }, hurrier));
  const countdown = hurry ? [{ label: t("hurry.start"), press: hurry }] : [];
  if (!seat || seat.removed || (offline && hurry)) return countdown;
  if (move.turn) return moveControls(move);

  // Not while the dice still tumble: a double tap on Roll would skip what they did.
  const isPause = view.ended || (isAgainstBots(table) && table.seats[view.seat]?.bot);
  if (isPause && turn && isAgainstBots(table)) return [{ label: t("move.skip"), press: skip }];
  if (isPause && (isToMove(table, you) || !turn))
    return [{ label: t("move.continue"), press: skip }];
  return [...moveControls(move), ...countdown];
}

/** @param {Visit} visit */
function rematchControls(visit) {
  const { table, isSeated, offers } = visit;
  const press = () => goToRematch(visit);
  if (!offers.whoMay("rematch")) return table.next ? [{ label: t("rematch.watch"), press }] : [];
  if (isSeated && takenSeats(table).length === 1) return [{ label: t("rematch.alone"), press }];
  return [{ label: t(table.next ? "rematch.join" : "rematch.open"), press }];
}
