/** @import { Visit } from "../../../parts/table/use_table.js" */
import { YourSeat } from "../../../parts/invite/YourSeat.jsx";
import { t } from "../../../ui/text/translate.js";
import "./Watching.css";

/**
 * Above a match that this device has no seat in. It offers to bring a seat from another device,
 * unless this person `isKnown` here already, as the host or as someone who was removed.
 * @param {{table: Visit["table"], isKnown: boolean}} props
 */
export function Watching({ table, isKnown }) {
  return (
    <p class="watching soft">
      <span>{t("turn.watching")}</span> {!isKnown && <YourSeat path={`t/${table.code}`} />}
    </p>
  );
}
