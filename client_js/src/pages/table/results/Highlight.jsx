/** @import { Best } from "../../../client/game/tally.js" */
/** @import { MatchReview } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { localSeats, placedSeats, takenSeats } from "../../../client/game/seating.js";
import { NewRecord } from "../../../parts/records/NewRecord.jsx";
import { highlightOf } from "../../../parts/review/highlight.js";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import "./Highlight.css";

/**
 * The best thing about a match for whoever played it here. A spectator is told the winner's.
 * @param {{visit: Visit, review?: MatchReview, beaten: Best[]}} props
 */
export function Highlight({ visit, review, beaten }) {
  const { table } = visit;
  const own = localSeats(visit);
  const seats = [own, table.winners].find((some) => some.length > 0) ?? placedSeats(table);
  const isAlone = own.length > 0 && takenSeats(table).length === 1;
  const best = review && highlightOf(review, seats);
  return (
    <div class="highlight" aria-live="polite">
      {beaten.length > 0 && <NewRecord beaten={beaten} />}
      {best && (
        <p class="merit" data-kind={best.kind}>
          <span class="title">
            {!isAlone && <PlayerName table={table} seat={best.seat} />} <b>{best.title}</b>
          </span>{" "}
          <span>{best.detail}</span>
        </p>
      )}
    </div>
  );
}
