import { useLayoutEffect, useState } from "preact/hooks";
import { onWaking } from "../../client/connection/waking.js";
import { dailyGo, streak, today } from "../../client/storage/daily.js";
import { Link } from "../../ui/Link.jsx";
import { number, t } from "../../ui/text/translate.js";
import { Picture } from "./Picture.jsx";
import "./DailyCard.css";

const LOOK_EVERY_MS = 60_000;

/** @param {ReturnType<typeof dailyGo>} go */
function progress(go) {
  if (!go) return t("front.daily.new");
  return go.total === null ? t("front.daily.begun") : t("front.daily.done", { shuts: go.shuts });
}

export function DailyCard() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    // A tablet is left on this page overnight.
    const look = () => redraw({});
    const timer = setInterval(look, LOOK_EVERY_MS);
    const stop = onWaking(look);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, []);
  const date = today();
  const days = streak(date);
  return (
    <Link to="daily" class="way daily-card">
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
