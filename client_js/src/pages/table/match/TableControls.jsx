/** @import { Holdup } from "../players/use_holdup.js" */
/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */

import { isToMove, localSeats, seatOf, takenSeats } from "../../../client/game/seating.js";
/** @import { Control } from "../../../parts/box/picking/Controls.jsx" */
import { Controls, moveControls } from "../../../parts/box/picking/Controls.jsx";
import { isAgainstBots } from "../../../parts/table/bot_pace.js";
import { mayCommand, whoMay } from "../../../parts/table/offers.js";
import { t } from "../../../ui/text/translate.js";
import { goToRematch } from "../arrival/rematch.js";

/**
 * @param {Visit} visit
 * @returns {Control[]}
 */
function rematchControls(visit) {
  const { table } = visit;
  const press = () => goToRematch(visit);
  if (!whoMay(visit, "rematch")) return table.next ? [{ label: t("rematch.watch"), press }] : [];
  const alone = takenSeats(table).length === 1 && localSeats(visit).length === 1;
  if (alone) return [{ label: t("rematch.alone"), press }];
  return [{ label: t(table.next ? "rematch.join" : "rematch.open"), press }];
}

/**
 * @param {Visit} visit
 * @param {Move} move
 * @param {boolean} over
 * @param {Holdup} holdup
 * @returns {Control[]} The main one first.
 */
function controlsFor(visit, move, over, { offline, standIn, hurry }) {
  const { table, view, you, send, skip } = visit;
  if (over) return rematchControls(visit);
  const seat = table.seats[seatOf(table, you)];
  const countdown = hurry ? [{ label: t("hurry.start"), press: hurry }] : [];
  if (seat?.away && mayCommand(visit, you, "sit")) {
    // On a shared device, each person has a way back under their own name.
    if (localSeats(visit).length > 1) return [];
    return [{ label: t("players.back"), press: () => send({ type: "sit", name: seat.name }) }];
  }
  if (standIn) return [{ label: t("players.stand_in"), press: standIn }];
  if (!seat || seat.removed || (offline && hurry)) return countdown;
  if (!move.turn) {
    // Not while the dice still tumble: a double tap on Roll would skip what they did.
    const isPause = view.ended || (isAgainstBots(table) && table.seats[view.seat]?.bot);
    if (isPause && table.turn && isAgainstBots(table))
      return [{ label: t("move.skip"), press: skip }];
    const canSkip = isPause && (isToMove(table, you) || table.phase === "finished");
    if (canSkip) return [{ label: t("move.continue"), press: skip }];
    return [...moveControls(move), ...countdown];
  }
  return moveControls(move);
}

/** @param {{visit: Visit, move: Move, over: boolean, holdup: Holdup}} props */
export function TableControls({ visit, move, over, holdup }) {
  return <Controls move={move} controls={controlsFor(visit, move, over, holdup)} over={over} />;
}
