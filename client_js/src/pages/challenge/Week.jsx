import { dailyGo } from "../../client/storage/daily.js";
import { Icon } from "../../ui/Icon.jsx";
import { Link } from "../../ui/Link.jsx";
import { dateText, t } from "../../ui/text/translate.js";
import { daysBefore } from "./calendar.js";
import "./Week.css";

/** @param {{date: string, isShown: boolean}} props */
function Day({ date, isShown }) {
  const go = dailyGo(date);
  const state = go ? (go.total === null ? "begun" : "done") : "new";
  return (
    <li data-state={state} aria-current={isShown && "date"}>
      <Link to={`daily/${date}`}>
        <small>{dateText(date, { weekday: "short" })}</small>{" "}
        <b>{dateText(date, { day: "numeric" })}</b>{" "}
        <i aria-hidden="true">{state === "done" && <Icon shape="check" />}</i>
        <span class="spoken">{t(`daily.day.${state}`, { shuts: go?.shuts ?? 0 })}</span>
      </Link>
    </li>
  );
}

/**
 * The days to catch up on. `date` is the one that the page shows.
 * @param {{date: string, today: string}} props
 */
export function Week({ date, today }) {
  return (
    <nav class="daily-week" aria-label={t("daily.catch_up")}>
      <h2>{t("daily.catch_up")}</h2>
      <ol>
        {daysBefore(today).map((day) => (
          <Day key={day} date={day} isShown={day === date} />
        ))}
      </ol>
    </nav>
  );
}
