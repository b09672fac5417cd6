/** @import { Reply } from "../../client/api.js" */
/** @import { OwnDay } from "../../client/protocol.js" */
/** @import { Go } from "./use_go.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { today } from "../../client/dates.js";
import { usePeople } from "../../client/storage/people.js";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { Status } from "../../parts/party/Status.jsx";
import { goAt, useMe, usePauseUntilCounted } from "../../parts/person/use_me.js";
import { useWho } from "../../parts/person/use_who.js";
import { WhoIsPlaying } from "../../parts/person/WhoIsPlaying.jsx";
import { LinkButton } from "../../ui/Button.jsx";
import { RetryPrompt, useLoaded, useRetries } from "../../ui/loading.jsx";
import { redraw, useAddress } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { checkClock, useEachMinute } from "../../ui/timers.js";
import { dayText, isDate } from "./calendar.js";
import { GoPage } from "./GoPage.jsx";
import { Outcome } from "./Outcome.jsx";
import { useGo } from "./use_go.js";
import { Week } from "./Week.jsx";

/** @typedef {{date: string, onBegun: () => void, onHandOver?: () => void}} DayProps */

/** @param {{typed: string}} props The date in the address, which is empty for today's box. */
export function DailyPage({ typed }) {
  useEachMinute();
  const who = useWho();
  const { secret } = who.person;
  const begun = useRef(/** @type {{secret: string, date: string} | null} */ (null));
  if (typed || begun.current?.secret !== secret) begun.current = null;
  // At midnight an untouched box gives way to the new one. One that is begun stays, and its
  // address gains its date, so that a reload resumes it.
  const date = typed || (begun.current?.date ?? today());
  const isOvertaken = !typed && date !== today();
  useAddress(isOvertaken ? `daily/${date}` : typed ? null : "daily");
  useLayoutEffect(() => void (isOvertaken && redraw()), [isOvertaken]);

  function onBegun() {
    if (!typed) begun.current = { secret, date };
  }

  if (who.isAsking) {
    return (
      <Page title={t("daily.title")}>
        <WhoIsPlaying onClose={who.close} />
      </Page>
    );
  }
  const onHandOver = who.isShared ? who.ask : undefined;
  return <Day key={`${secret} ${date}`} date={date} onBegun={onBegun} onHandOver={onHandOver} />;
}

/** @param {Parameters<typeof CardPage>[0]} props */
const Notice = (props) => <CardPage title={t("daily.title")} {...props} />;

/**
 * Finds this player's go at one day's box, if they have one.
 * @param {DayProps} props
 */
function Day(props) {
  const { date } = props;
  const { answer, refusal, retry } = useLoaded(isDate(date) ? date : null, async () => {
    const reply = await api("GET /api/daily/{date}/own", { date });
    // The date may have been refused because this device's clock is wrong.
    if (reply.refusal?.code === "bad_message") await checkClock();
    return reply;
  });
  const isOpen = isDate(date) && refusal?.code !== "bad_message";
  useRetries(isOpen && refusal, retry);
  if (answer) return <DailyGo own={answer} {...props} onLost={retry} />;
  if (isOpen && !refusal) return <Notice role="status">{t("daily.opening")}</Notice>;
  return (
    <Notice>
      {isOpen && refusal ? (
        <RetryPrompt text={refusalText(refusal)} onRetry={retry} />
      ) : date === today() ? (
        <Status emoji="🕰️" heading={t("daily.not_open")} detail={t("daily.wrong_clock")} />
      ) : (
        <>
          <Status emoji="📅" heading={t("daily.not_open")} detail={t("daily.not_open.why")} />
          <LinkButton to="daily" label={t("daily.play_today")} look="primary large" />
          <OwnWeek date={date} />
        </>
      )}
    </Notice>
  );
}

/** @param {{date: string}} props */
const OwnWeek = ({ date }) => <Week date={date} record={useMe()} />;

/**
 * Makes a go part of its player's record from its first move, and gives that record.
 * @param {Go} go
 * @param {string} date
 */
function useGoRecord({ seated, isBegun }, date) {
  const { current: person } = usePeople();
  const [wasKept] = useState(Boolean(person.player));
  const code = seated?.party.code ?? "";
  const isOver = seated?.party.phase === "finished";

  /** @returns {Promise<Reply<unknown>>} */
  function note() {
    if (!isOver) return api("PUT /api/me/places/{code}", { code });
    // The server counts by itself only a go that ended after it began to keep the player.
    return api("POST /api/me/imports", { body: { games: [code] } });
  }

  const isToNote = person.player && isBegun && !(isOver && wasKept);
  const noted = useLoaded(isToNote ? `${code} ${isOver}` : null, note, { retries: true });
  const pause = usePauseUntilCounted(isOver && code);
  return useMe({
    version: [isOver, Boolean(noted.answer)],
    pause: (me) => (goAt(me, date).state === "done" ? 0 : pause),
  });
}

/** @param {DayProps & {own: OwnDay, onLost: () => void}} props */
function DailyGo({ own, date, onBegun, onHandOver, onLost }) {
  async function begin() {
    const reply = await api("POST /api/daily/{date}", { date, body: { paced: true } });
    // The day may have gone out of reach since the page was opened.
    if (reply.refusal?.code === "bad_message") onLost();
    return reply;
  }
  const go = useGo({ ...own, begin });
  const record = useGoRecord(go, date);
  useLayoutEffect(() => void (go.isBegun && onBegun()));
  return (
    <GoPage
      go={go}
      title={t("daily.title")}
      note={dayText(date)}
      field={{ size: own.finished, best: [] }}
      promise={t("daily.promise")}
      folded={
        <>
          <p>{t("daily.picked")}</p>
          <Week date={date} record={record} />
        </>
      }
      onLost={onLost}
      ending={(visit, isNews) => <Outcome {...{ visit, date, record, isNews, onHandOver }} />}
    >
      {date !== today() && <LinkButton to="daily" label={t("daily.play_today")} />}
    </GoPage>
  );
}
