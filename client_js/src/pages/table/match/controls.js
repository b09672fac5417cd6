/** @import { Control } from "../../../parts/box/picking/Controls.jsx" */
/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Visit } from "../use_visit.js" */
import { isToMove, takenSeats } from "../../../client/game/seating.js";
import { moveControls } from "../../../parts/box/picking/Controls.jsx";
import { isAgainstBots } from "../../../parts/table/bot_pace.js";
import { t } from "../../../ui/text/translate.js";
import { goToRematch } from "../use_seats.js";

/**
 * The buttons under the box, the main one first.
 * @param {Visit} visit
 * @param {Move} move
 * @returns {Control[]}
 */
export function controlsFor(visit, move) {
  const { table, view, you, yourSeat: seat, own, offers, send, skip } = visit;
  const { turn } = table;
  const { offline, idle } = visit.holdup;
  if (visit.isOver) return rematchControls(visit);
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
  const isNext = isToMove(table, you) || table.phase === "finished";
  if (isPause && isNext) return [{ label: t("move.continue"), press: skip }];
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
