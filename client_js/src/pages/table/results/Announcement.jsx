/** @import { MatchReview } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { takenSeats } from "../../../client/game/seating.js";
import { outcome } from "../../../parts/table/Result.jsx";
import { t } from "../../../ui/text/translate.js";
import { isSetback, marginText } from "./margin.js";
import "./Announcement.css";

/**
 * Heads a match that has ended: who won, and by how much.
 * @param {{visit: Visit, review?: MatchReview}} props
 */
export function Announcement({ visit, review }) {
  const { table } = visit;
  const isNamed = table.winners.length === 1 && takenSeats(table).length > 1;
  return (
    <div class="result announcement" data-winners={table.winners.length}>
      <span class="spoken">{t("result.over")}</span>
      <h2 class={isNamed ? "champion" : undefined}>{outcome(visit)}</h2>
      <p class="margin" data-setback={isSetback(table, review)}>
        {marginText(table, review)}
      </p>
    </div>
  );
}
