/** @import { Control } from "../../../parts/box/picking/Controls.jsx" */
/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Visit } from "../use_visit.js" */
import { isToMove } from "../../../client/game/seating.js";
import { moveControls } from "../../../parts/box/picking/Controls.jsx";
import { isAgainstBots } from "../../../parts/table/bot_pace.js";
import { t } from "../../../ui/text/translate.js";

/**
 * Who on this device may give the turn of a player who is offline to a stand-in.
 * @param {Visit} visit
 */
export const standInCaller = ({ holdup, offers, view }) =>
  (holdup.offline && offers.whoMayAt("stand_in", view.seat)) || null;

/**
 * The buttons under the box, the main one first. It never takes a turn from someone else, since
 * a player who is waiting presses it out of habit.
 * @param {Visit} visit
 * @param {Move} move
 * @param {() => void} askAboutStandIn
 * @returns {Control[]}
 */
export function controlsFor(visit, move, askAboutStandIn) {
  const { table, view, you, yourSeat: seat, own, offers, send, skip } = visit;
  const { turn } = table;
  const { offline, idle } = visit.holdup;
  if (seat?.away && offers.may(you, "sit")) {
    const press = () => send({ type: "sit", name: seat.name });
    // On a shared device, each person has a way back under their own name.
    return own.length > 1 ? [] : [{ label: t("players.back"), press }];
  }

  if (standInCaller(visit)) {
    return [...moveControls(move), { label: t("players.stand_in"), press: askAboutStandIn }];
  }
  const hurrier = (offline || idle) && !turn?.hurried && offers.whoMayAt("hurry", view.seat);
  const hurry = hurrier && turn && (() => send({ type: "hurry", step: turn.step }, hurrier));
  if (hurry) return [...moveControls(move), { label: t("hurry.start"), press: hurry }];
  if (!seat || seat.removed) return [];
  if (move.turn) return moveControls(move);

  // Not while the dice still tumble: a double tap on Roll would skip what they did.
  const isPause = view.ended || (isAgainstBots(table) && table.seats[view.seat]?.bot);
  if (isPause && turn && isAgainstBots(table))
    return [{ label: t("move.skip"), emoji: "⏩", press: skip }];
  const isNext = isToMove(table, you) || table.phase === "finished";
  if (isPause && isNext) return [{ label: t("move.continue"), emoji: "⏩", press: skip }];
  return moveControls(move);
}
