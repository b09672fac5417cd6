/** @import { Calendar } from "../use_calendar.js" */
import { dailyGo } from "../../storage/daily.js";
import { t } from "../../text/translate.js";
import { Link } from "../../ui/Link.jsx";
import { timeToMidnight } from "../calendar.js";

/**
 * Today's box if that is still to play, or else the time until tomorrow's.
 * @param {{date: string, calendar: Calendar}} props `date` is the one just finished.
 */
export function NextBox({ date, calendar: { now, today } }) {
  if (date !== today && typeof dailyGo(today)?.total !== "number") {
    return (
      <Link to="daily" class="button large">
        {t("daily.play_today")}
      </Link>
    );
  }
  const { hours, minutes } = timeToMidnight(now);
  return <p>{hours ? t("daily.due", { hours, minutes }) : t("daily.due_soon", { minutes })}</p>;
}
