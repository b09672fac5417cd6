/** @import { DayStanding, Me } from "../../client/protocol.js" */
/** @import { SeatedVisit } from "../../parts/party/use_party.js" */
import { api } from "../../client/api.js";
import { dateOf, dayOf, today } from "../../client/dates.js";
import { lobbyPath } from "../../client/links.js";
import { sharedUrl } from "../../client/site.js";
import { timeNow } from "../../client/storage/clock.js";
import { COUNTED_AFTER_MS, goAt } from "../../parts/person/use_me.js";
import { Bands } from "../../parts/review/Bands.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/cards.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Awaited, useLoaded, usePolled } from "../../ui/loading.jsx";
import { isolated } from "../../ui/text/names.js";
import { dateText, t } from "../../ui/text/translate.js";
import { useLasting } from "../../ui/timers.js";
import { dayText, timeToMidnight } from "./calendar.js";
import { GoReplay, useWatching } from "./GoReplay.jsx";
import { GoReview } from "./GoReview.jsx";
import { Hero } from "./Hero.jsx";
import { KeyChoice } from "./KeyChoice.jsx";
import { Share } from "./Share.jsx";
import { shareText } from "./share_text.js";
import { Week } from "./Week.jsx";

const BOARDS_SHOWN = 3;

/**
 * Everyone's totals as a bar chart, with this player's marked.
 * @param {{standing: DayStanding}} props
 */
function DayTotals({ standing: { size, level, bands } }) {
  if (size === 1) return <p>{t("daily.first")}</p>;
  return (
    <>
      <Bands
        bands={bands.map((band) => ({
          ...band,
          count: band.players,
          mark: band.is_own && t("daily.you"),
        }))}
        spoken={(total, count) => `${t("daily.total", { total })}: ${t("parties.size", { count })}`}
      />
      <p class="soft">
        {t("daily.low_is_good")} {level > 0 && t("daily.level", { count: level })}
      </p>
    </>
  );
}

/** @param {Me} [record] */
function nextBoxText(record) {
  // A link from an earlier time zone may have brought tomorrow's box already.
  const nights = goAt(record, dateOf(dayOf(today()) + 1)).state === "done" ? 2 : 1;
  const { hours, minutes } = timeToMidnight(timeNow(), nights);
  return hours ? t("daily.due", { hours, minutes }) : t("daily.due_soon", { minutes });
}

/**
 * The end of a go at the daily box. It `isNews` if this page saw it in play. A shared device has `onHandOver`.
 * @param {{visit: SeatedVisit, date: string, record?: Me, isNews: boolean, onHandOver?: () => void}} props
 */
export function Outcome({ visit: { party, me }, date, record, isNews, onHandOver }) {
  const { total } = me;
  const days = record && goAt(record, date).state === "done" ? record.streak : 0;

  const loadDay = () => api("GET /api/daily/{date}", { date, query: { total } });
  const first = useLoaded(date, loadDay, { retries: true });
  // The totals are loaded again once this go is surely counted, and when the device wakes.
  const later = usePolled(useLasting(date, COUNTED_AFTER_MS) && date, loadDay);
  const day = later ?? first.answer;
  const standing = day?.standing;

  const { watched, watch, stop } = useWatching();

  const hasPlayedToday = date === today() || goAt(record, today()).state === "done";
  const streak = days > 0 && t("daily.streak", { count: days });
  const text = shareText({
    heading: t("daily.share.heading", { date: dateText(date, { dateStyle: "long" }) }),
    rules: party.rules,
    go: me,
    boast: days > 1 && streak,
    // The link names its day, since whoever opens it may be on another date.
    link: sharedUrl(`daily/${date}`),
  });
  return (
    <div class="go-outcome">
      <div class="stack">
        <Hero
          about={[day && t("daily.number", { number: day.number }), dayText(date)]}
          go={me}
          standing={standing}
          fact={
            streak && (
              <li class="daily-streak">
                <Emoji of="🔥" /> {streak}
              </li>
            )
          }
          isNews={isNews}
          onHandOver={onHandOver}
        >
          {!hasPlayedToday && (
            <LinkButton to="daily" label={t("daily.play_today")} emoji="📅" look="primary large" />
          )}
          <Share text={text} isSecondary={!hasPlayedToday} />
          {hasPlayedToday && <p>{nextBoxText(record)}</p>}
        </Hero>
        <GoReview rules={party.rules}>
          <KeyChoice party={party} />
        </GoReview>
      </div>
      <div class="stack">
        <Card heading={t("daily.totals")}>
          {!day && <Awaited answer={day} refusal={first.refusal} retry={first.retry} />}
          {standing && <DayTotals standing={standing} />}
        </Card>
        <div class="card">
          <Week date={date} record={record} />
          <p class="soft">{t("daily.catch_up.about")}</p>
        </div>
        <Button
          look="quiet"
          label={t("replay.open")}
          onClick={() => watch({ player: me.player })}
        />
        {record?.lobbies.slice(0, BOARDS_SHOWN).map(({ name, title }) => (
          <LinkButton
            key={name}
            to={lobbyPath(name, "daily")}
            label={t("daily.board", { lobby: isolated(title) })}
            look="quiet"
          />
        ))}
        <LinkButton to="" label={t("daily.more")} look="quiet" />
      </div>
      {watched?.player === me.player && (
        <GoReplay code={party.code} rules={party.rules} onClose={stop} />
      )}
    </div>
  );
}
