/** @import { MatchReview } from "../../protocol.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { takenSeats } from "../../game/seating.js";
import { t } from "../../text/translate.js";
import { isSetback, marginText } from "./margin.js";
import { outcome } from "./Result.jsx";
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
