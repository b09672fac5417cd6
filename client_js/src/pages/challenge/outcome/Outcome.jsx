/** @import { PartyOutline, PartyPlayer } from "../../../client/protocol.js" */
/** @import { Calendar } from "../use_calendar.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { sharedUrl } from "../../../client/site.js";
import { streak } from "../../../client/storage/daily.js";
import { Confetti } from "../../../parts/box/Confetti.jsx";
import { rulesOf } from "../../../parts/party/rules.js";
import { Link } from "../../../ui/Link.jsx";
import { dateText, t } from "../../../ui/text/translate.js";
import { Lids } from "../Lids.jsx";
import { Week } from "../Week.jsx";
import { DayTotals } from "./DayTotals.jsx";
import { KeyChoice } from "./KeyChoice.jsx";
import { NextBox } from "./NextBox.jsx";
import { Share } from "./Share.jsx";
import { shareText } from "./share_text.js";
import { standing } from "./standing.js";
import { useTotals } from "./use_totals.js";
import "./Outcome.css";

/**
 * The end of a go. It `isNews` the first time that this browser shows it.
 * @param {{outline: PartyOutline, me: PartyPlayer, date: string, calendar: Calendar,
 *   isNews: boolean}} props
 */
export function Outcome({ outline, me, date, calendar, isNews }) {
  const { scores, shuts, total } = me;
  const rules = rulesOf(outline);
  const isPerfect = shuts === rules.rounds;
  const days = streak(calendar.today);
  const day = useTotals(date);
  const among = day.answer && standing(day.answer.totals, total);

  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // The button that had the focus is gone, and a screen reader would say nothing.
    heading.current?.focus({ preventScroll: true });
  }, []);

  // Whoever opens it may be on another date.
  const link = sharedUrl(`daily/${date}`);
  return (
    <div class="daily-outcome">
      <div class="daily-hero">
        <p>
          {day.answer && `${t("daily.number", { number: day.answer.number })} · `}
          {dateText(date, { weekday: "long", day: "numeric", month: "long" })}
        </p>
        <Lids count={rules.rounds} scores={scores} />
        <h2 ref={heading} tabIndex={-1}>
          {isPerfect
            ? t("daily.all_shut")
            : shuts
              ? t("daily.shut", { count: shuts })
              : t("daily.none_shut")}
        </h2>
        <ul>
          <li>{t("daily.total", { total })}</li>
          {among && among.size > 1 && (
            <li>{t("party.place_of", { place: among.place, size: among.size })}</li>
          )}
          {days > 0 && (
            <li class="daily-streak">
              <span aria-hidden="true">🔥 </span>
              {t("daily.streak", { count: days })}
            </li>
          )}
        </ul>
        <Share text={shareText({ date, shuts, total, streak: days, link })} />
        <NextBox date={date} calendar={calendar} />
        {isNews && isPerfect && <Confetti />}
      </div>
      <div class="stack">
        <KeyChoice code={outline.code} rules={rules} scores={scores} />
        <DayTotals among={among} refusal={day.refusal} onRetry={day.retry} />
        <div class="card">
          <Week date={date} today={calendar.today} />
          <p class="soft">{t("daily.mends")}</p>
        </div>
        <Link to="" class="button">
          {t("daily.more")}
        </Link>
      </div>
    </div>
  );
}
