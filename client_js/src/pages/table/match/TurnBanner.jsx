/** @import { Visit } from "../use_visit.js" */
import { startingTiles } from "../../../client/game/rules.js";
import { HURRIED_SECONDS } from "../../../client/protocol.js";
import { Clock } from "../../../parts/box/Clock.jsx";
import { SeatName } from "../../../parts/table/SeatFace.jsx";
import { roundText } from "../../../ui/text/house_rules.js";
import { rich } from "../../../ui/text/translate.js";
import "./TurnBanner.css";

/** @param {Visit} visit */
function headline({ view: { table, seat, ended, open, dice }, own, holdup }) {
  const yours = own.length === 1 && own[0] === seat;
  if (ended?.open.length === 0) return yours ? "turn.you_shut" : "turn.they_shut";
  if (ended) return yours ? "turn.yours_over" : "turn.theirs_over";
  if (table.seats[seat]?.away) return "turn.stand_in";
  if (holdup.offline) return "turn.offline";
  if (own.length > 1 && own.includes(seat)) {
    return dice || open.length < startingTiles(table.rules).length ? "turn.named" : "turn.pass";
  }
  return yours ? "turn.yours" : "turn.theirs";
}

/** @param {{visit: Visit}} props */
export function TurnBanner({ visit }) {
  const { table, seat, round, passing } = visit.view;
  const deadline = !passing && !table.seats[seat]?.away && table.turn?.deadline;
  const seconds = table.turn?.hurried ? HURRIED_SECONDS : table.turn_seconds;
  const name = <SeatName table={table} seat={seat} />;
  return (
    <div class="turn-banner" aria-live="polite" aria-atomic="true">
      <div>
        <small class="soft">{roundText(table.rules, round)}</small>
        <h2>{rich(headline(visit), { name })}</h2>
      </div>
      {deadline && seconds ? <Clock deadline={deadline} seconds={seconds} now={visit.now} /> : null}
    </div>
  );
}
