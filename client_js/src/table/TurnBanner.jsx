/** @import { Visit } from "../play/use_table.js" */
import { seatOf } from "../play/seating.js";
import { showsRounds } from "../text/house_rules.js";
import { rich, t } from "../text/translate.js";
import { Clock } from "./Clock.jsx";
import { PlayerName } from "./PlayerName.jsx";
import "./TurnBanner.css";

/**
 * @param {Visit["scene"]} scene
 * @param {boolean} yours
 */
function headline({ table, seat, ended }, yours) {
  if (ended?.open.length === 0) return yours ? "turn.you_shut" : "turn.they_shut";
  if (ended) return yours ? "turn.yours_over" : "turn.theirs_over";
  if (table.seats[seat]?.away) return "turn.stand_in";
  return yours ? "turn.yours" : "turn.theirs";
}

/** @param {{visit: Visit}} props */
export function TurnBanner({ visit: { scene, you, now } }) {
  const { table, seat, round } = scene;
  const own = seatOf(table, you);
  const deadline = !scene.passing && !table.seats[seat]?.away && table.turn?.deadline;
  return (
    <div class="turn-banner">
      <div>
        <small class="soft">
          {t(showsRounds(table.rules) ? "turn.round_of" : "turn.round", {
            round,
            rounds: table.rules.rounds,
          })}
          {own < 0 && ` · ${t("turn.watching")}`}
        </small>
        <h2>
          {rich(headline(scene, own === seat), { name: <PlayerName table={table} seat={seat} /> })}
        </h2>
      </div>
      {deadline && table.turn_seconds ? (
        <Clock deadline={deadline} seconds={table.turn_seconds} now={now} />
      ) : null}
    </div>
  );
}
