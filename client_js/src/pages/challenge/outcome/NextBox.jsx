/** @import { Calendar } from "../use_calendar.js" */
import { dailyGo, dateOf, dayOf } from "../../../client/storage/daily.js";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import { timeToMidnight } from "../calendar.js";

/** @param {string} date */
const isFinished = (date) => typeof dailyGo(date)?.total === "number";

/**
 * Today's box if that is still to play, or else the time until tomorrow's.
 * @param {{date: string, calendar: Calendar}} props `date` is the one just finished.
 */
export function NextBox({ date, calendar: { now, today } }) {
  if (date !== today && !isFinished(today)) {
    return (
      <Link to="daily" class="button large">
        {t("daily.play_today")}
      </Link>
    );
  }
  // A link from an earlier time zone may have brought tomorrow's box already.
  const { hours, minutes } = timeToMidnight(now, isFinished(dateOf(dayOf(today) + 1)) ? 2 : 1);
  return <p>{hours ? t("daily.due", { hours, minutes }) : t("daily.due_soon", { minutes })}</p>;
}
