/** @import { SeatedVisit } from "../../parts/party/use_party.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { sum } from "../../client/game/moves.js";
import { dailyGo, noteGo, today } from "../../client/storage/daily.js";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { Status } from "../../parts/party/Status.jsx";
import { useParty } from "../../parts/party/use_party.js";
import { LinkButton } from "../../ui/Button.jsx";
import { RetryPrompt, useLoaded, useRetries } from "../../ui/loading.jsx";
import { redraw, useAddress } from "../../ui/navigation.js";
import { ConnectionToast } from "../../ui/Toast.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { checkClock, useEachMinute } from "../../ui/timers.js";
import { isDate, isFinished } from "./calendar.js";
import { DailyPlay } from "./DailyPlay.jsx";
import { Outcome } from "./Outcome.jsx";
import { scoresSoFar } from "./Scores.jsx";
import { Week } from "./Week.jsx";

/** @param {{typed: string}} props The date in the address, which is empty for today's box. */
export function DailyPage({ typed }) {
  // The page is drawn again at each minute, and when another tab has played.
  useEachMinute();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  const shownAsToday = useRef("");
  // At midnight an untouched box gives way to the new one. One that is begun stays, and its
  // address gains its date, so that a reload resumes it.
  const date = typed || (dailyGo(shownAsToday.current) ? shownAsToday.current : today());
  shownAsToday.current = typed ? "" : date;
  const isOvertaken = !typed && date !== today();
  useAddress(isOvertaken ? `daily/${date}` : typed ? null : "daily");
  useLayoutEffect(() => void (isOvertaken && redraw()), [isOvertaken]);
  return <Day key={date} date={date} />;
}

/** @param {Parameters<typeof CardPage>[0]} props */
const Notice = (props) => <CardPage title={t("daily.title")} {...props} />;

/**
 * Finds this player's go at one day's box, or begins it.
 * @param {{date: string}} props
 */
function Day({ date }) {
  const { answer, refusal, retry } = useLoaded(isDate(date) ? date : null, async () => {
    const reply = await api("POST /api/daily/{date}", { date, body: { paced: true } });
    // The date may have been refused because this device's clock is wrong.
    if (reply.refusal?.code === "bad_message") await checkClock();
    return reply;
  });
  const isOpen = isDate(date) && refusal?.code !== "bad_message";
  useRetries(isOpen && refusal, retry);
  if (answer) return <Go code={answer.code} date={date} onLost={retry} />;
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
          <Week date={date} />
        </>
      )}
    </Notice>
  );
}

/**
 * `onLost` asks again for a go that the server no longer has.
 * @param {{code: string, date: string, onLost: () => void}} props
 */
function Go({ code, date, onLost }) {
  const { visit, status, refusal } = useParty(code);
  if (status === "missing" || (visit && !visit.me)) {
    return (
      <Notice>
        <RetryPrompt text={t("daily.not_open")} onRetry={onLost} />
      </Notice>
    );
  }
  if (visit?.me) return <OpenGo visit={{ ...visit, me: visit.me }} date={date} />;
  const waiting = t(status === "reconnecting" ? "connection.reconnecting" : "daily.opening");
  return <Notice role="status">{refusal ? refusalText(refusal) : waiting}</Notice>;
}

/** @param {{visit: SeatedVisit, date: string}} props */
function OpenGo({ visit, date }) {
  const { party, me } = visit;
  const isOver = party.phase === "finished";
  const scores = scoresSoFar(me, party.round);
  const [wasSeen] = useState(() => isFinished(date));
  // The outcome shows the streak, so it waits until this go is stored on the device.
  const [isStored, setStored] = useState(false);
  // A box that was only looked at is not begun.
  const isBegun = party.step > 1;
  useLayoutEffect(() => {
    if (!isBegun) return;
    // It counts from the last roll, even for someone who closes the page at that moment.
    const total = scores.length === party.rules.rounds ? sum(scores) : null;
    noteGo(date, { code: party.code, total, shuts: scores.filter((score) => !score).length });
    setStored(isOver);
  }, [isBegun, isOver, scores.length]);
  return (
    <Page title={t("daily.title")} rules={party.rules}>
      {isOver && isStored && <Outcome visit={visit} date={date} isNews={!wasSeen} />}
      {!isOver && <DailyPlay visit={visit} date={date} />}
      {!isOver && <ConnectionToast {...visit.toast} />}
    </Page>
  );
}
