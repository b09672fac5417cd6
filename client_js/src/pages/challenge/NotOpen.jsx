/** @import { Calendar } from "./use_calendar.js" */
import { Sign } from "../../parts/party/Sign.jsx";
import { Link } from "../../ui/Link.jsx";
import { t } from "../../ui/text/translate.js";
import { Week } from "./Week.jsx";

/**
 * For a date that is too old, too early or no date.
 * @param {{date: string, calendar: Calendar}} props
 */
export function NotOpen({ date, calendar }) {
  if (date === calendar.today) {
    return (
      <Sign emoji="🕰️" heading={t("daily.not_open")}>
        {t("daily.wrong_clock")}
      </Sign>
    );
  }
  return (
    <>
      <Sign emoji="📅" heading={t("daily.not_open")}>
        {t("daily.not_open.why")}
      </Sign>
      <Link to="daily" class="button primary large">
        {t("daily.play_today")}
      </Link>
      <Week date={date} today={calendar.today} />
    </>
  );
}
