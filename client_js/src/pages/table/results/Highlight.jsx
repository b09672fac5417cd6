/** @import { Best } from "../../../client/game/tally.js" */
/** @import { MatchReview } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { useEffect } from "preact/hooks";
import { placedSeats, takenSeats } from "../../../client/game/seating.js";
import { Confetti } from "../../../parts/box/Confetti.jsx";
import { play } from "../../../parts/box/sound/sounds.js";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { t } from "../../../ui/text/translate.js";
import { highlightText } from "./summary.js";
import "./Highlight.css";

/**
 * The best thing about a match for whoever played it here. A spectator is told the winner's.
 * @param {{visit: Visit, review?: MatchReview & {beaten: Best[]}}} props
 */
export function Highlight({ visit: { table, own }, review }) {
  const record = review?.beaten[0];
  useEffect(() => void (record && play("shut")), [record]);
  const seats = [own, table.winners].find((some) => some.length > 0) ?? placedSeats(table);
  const isAlone = own.length > 0 && takenSeats(table).length === 1;
  const best = review?.highlights.find(({ seat }) => seats.includes(seat));
  const reviewed = best && review?.seats[best.seat];
  return (
    <div class="highlight" aria-live="polite">
      {record && (
        <p class="prompt new-record" role="alert">
          {t(`records.new.${record}`)}
          <Confetti />
        </p>
      )}
      {reviewed && (
        <p class="merit" data-kind={best.kind}>
          <span class="title">
            {!isAlone && <PlayerName table={table} seat={best.seat} />}{" "}
            <b>{t(`highlight.${best.kind}`)}</b>
          </span>{" "}
          <span>{highlightText(best, reviewed)}</span>
        </p>
      )}
    </div>
  );
}
