import { dailyGo, streak, today } from "../../client/storage/daily.js";
import { Link } from "../../ui/Link.jsx";
import { number, t } from "../../ui/text/translate.js";
import { useEachMinute } from "../../ui/timers.js";
import { Picture } from "./PictureButton.jsx";
import "./DailyCard.css";

/** @param {ReturnType<typeof dailyGo>} go */
function progress(go) {
  if (!go) return t("front.daily.new");
  return go.total === null ? t("front.daily.begun") : t("front.daily.done", { shuts: go.shuts });
}

export function DailyCard() {
  useEachMinute(); // A tablet may be left on this page overnight.
  const date = today();
  const days = streak(date);
  return (
    <Link to="daily" class="picture-button daily-card">
      <Picture of="daily" />
      <span class="daily-words">
        {t("front.daily")}
        <small>{progress(dailyGo(date))}</small>
      </span>
      {days > 0 && (
        <span class="daily-flame" role="img" aria-label={t("front.streak", { count: days })}>
          <Picture of="streak" />
          {number(days)}
        </span>
      )}
    </Link>
  );
}
