/** @import { Visit } from "../use_visit.js" */
import { takenSeats } from "../../../client/game/seating.js";
import { outcome } from "../../../parts/table/outcome.jsx";
import { t } from "../../../ui/text/translate.js";
import { marginText } from "./summary.js";
import "./Announcement.css";

/**
 * Heads a match that has ended: who won, and by how much. `gain` is the review's `solo_gain`.
 * @param {{visit: Visit, gain: number | null}} props
 */
export function Announcement({ visit: { table, you, ranking }, gain }) {
  const isNamed = table.winners.length === 1 && takenSeats(table).length > 1;
  return (
    <div class="result announcement" data-winners={table.winners.length}>
      <span class="spoken">{t("result.over")}</span>
      <h2 class={isNamed ? "champion" : undefined}>{outcome({ table, you })}</h2>
      <p class="margin" data-setback={table.stopped || (gain ?? 0) < 0}>
        {ranking && marginText(table, ranking, gain)}
      </p>
    </div>
  );
}
