/** @import { DailyRecord, PlayedDay } from "../../client/protocol.js" */

import { useState } from "preact/hooks";
import { dateOf, dayOf, today } from "../../client/dates.js";
import { Bands } from "../../parts/review/Bands.jsx";
import { Figures } from "../../parts/review/charts.jsx";
import { LinkButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { IconButton } from "../../ui/Icon.jsx";
import { dateText, number, t } from "../../ui/text/translate.js";
import "./DailyDays.css";

const A_MONDAY = dayOf("2024-01-01");

/** @param {string} date */
const monthOf = (date) => date.slice(0, 7);

/** @param {string} month Such as `2026-12`. */
const datesIn = (month) =>
  Array.from({ length: 31 }, (_, index) => dateOf(dayOf(`${month}-01`) + index)).filter(
    (date) => monthOf(date) === month,
  );

/** @param {{date: string, played: PlayedDay | undefined}} props */
function Day({ date, played }) {
  // Of a day from a browser's old streak, only the date is known.
  const shuts = typeof played?.total === "number" ? played.shuts : null;
  return (
    <li
      data-played={played && ""}
      aria-current={date === today() && "date"}
      style={{ gridColumn: new Date(date).getUTCDay() || 7 }}
    >
      {dateText(date, { day: "numeric" })}
      <small>
        {played && !shuts && <Emoji of="✅" />}
        {Array.from({ length: shuts ?? 0 }, (_, shut) => (
          <Emoji key={shut} of="⭐" />
        ))}
      </small>
      {played && (
        <span class="spoken">
          {shuts === null ? t("me.daily.played") : t("records.shuts", { count: shuts })}
        </span>
      )}
    </li>
  );
}

/** @param {{days: PlayedDay[]}} props It turns only to this month, and to those that were played. */
function Calendar({ days }) {
  const [month, setMonth] = useState(monthOf(days[0].date));
  const months = [...new Set([today(), ...days.map(({ date }) => date)].map(monthOf))].sort();
  const [earlier, later] = [-1, 1].map((step) => months[months.indexOf(month) + step]);
  return (
    <div class="me-calendar">
      <div class="me-month">
        {earlier && (
          <IconButton
            shape="back"
            label={t("me.daily.earlier")}
            onClick={() => setMonth(earlier)}
          />
        )}
        <h3 aria-live="polite">{dateText(`${month}-01`, { month: "long", year: "numeric" })}</h3>
        {later && (
          <IconButton shape="forward" label={t("me.daily.later")} onClick={() => setMonth(later)} />
        )}
      </div>
      <p class="soft" aria-hidden="true">
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day}>{dateText(dateOf(A_MONDAY + day), { weekday: "narrow" })}</small>
        ))}
      </p>
      <ol>
        {datesIn(month).map((date) => (
          <Day key={date} date={date} played={days.find((day) => day.date === date)} />
        ))}
      </ol>
    </div>
  );
}

/** @param {{daily: DailyRecord}} props */
export function DailyDays({ daily: { days, best_streak, spread } }) {
  const figures = [
    { name: t("me.daily.days"), value: number(days.length) },
    { name: t("me.daily.best"), value: number(best_streak) },
  ];
  return (
    <Card heading={t("front.daily")}>
      {days.length > 0 ? (
        <>
          <Figures figures={figures} />
          <Calendar days={days} />
        </>
      ) : (
        <p class="soft">{t("me.daily.none")}</p>
      )}
      {spread.some((band) => band.days > 0) && (
        <>
          <h3>{t("me.daily.spread")}</h3>
          <Bands
            bands={spread.map((band) => ({ ...band, count: band.days }))}
            spoken={(total, count) => t("me.daily.band", { total, count })}
          />
        </>
      )}
      {!days.some(({ date }) => date === today()) && (
        <LinkButton to="daily" emoji="📅" label={t("me.daily.play")} />
      )}
    </Card>
  );
}
