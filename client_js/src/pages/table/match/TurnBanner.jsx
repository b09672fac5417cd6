/** @import { Visit } from "../use_visit.js" */
import { startingTiles } from "../../../client/game/rules.js";
import { Clock } from "../../../parts/box/Clock.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { roundText } from "../../../ui/text/house_rules.js";
import { rich } from "../../../ui/text/translate.js";
import "./TurnBanner.css";

/** The longest that the server gives someone who is hurried. */
const HURRIED_SECONDS = 30;

/**
 * @param {Visit["view"]} view
 * @param {number[]} own The seats that are played on this device.
 * @param {boolean} offline Whether the person in turn is.
 */
function headline({ table, seat, ended, open, dice }, own, offline) {
  const yours = own.length === 1 && own[0] === seat;
  if (ended?.open.length === 0) return yours ? "turn.you_shut" : "turn.they_shut";
  if (ended) return yours ? "turn.yours_over" : "turn.theirs_over";
  if (table.seats[seat]?.away) return "turn.stand_in";
  if (offline) return "turn.offline";
  if (own.length > 1 && own.includes(seat)) {
    return dice || open.length < startingTiles(table.rules).length ? "turn.named" : "turn.pass";
  }
  return yours ? "turn.yours" : "turn.theirs";
}

/** @param {{visit: Visit, offline: boolean}} props */
export function TurnBanner({ visit: { view, own, now }, offline }) {
  const { table, seat, round } = view;
  const deadline = !view.passing && !table.seats[seat]?.away && table.turn?.deadline;
  const seconds = table.turn?.hurried ? HURRIED_SECONDS : table.turn_seconds;
  return (
    <div class="turn-banner">
      <div>
        <small class="soft">{roundText(table.rules, round)}</small>
        <h2>
          {rich(headline(view, own, offline), { name: <PlayerName table={table} seat={seat} /> })}
        </h2>
      </div>
      {deadline && seconds ? <Clock deadline={deadline} seconds={seconds} now={now} /> : null}
    </div>
  );
}
