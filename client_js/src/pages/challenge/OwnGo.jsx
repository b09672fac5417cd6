/** @import { PartyPlayer } from "../../client/protocol.js" */
/** @import { PartyVisit } from "../../parts/party/use_party.js" */
/** @import { Calendar } from "./use_calendar.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { sum } from "../../client/game/sum.js";
import { dailyGo, noteGo } from "../../client/storage/daily.js";
import { Page } from "../../parts/frame/Page.jsx";
import { rulesOf } from "../../parts/party/rules.js";
import { useParty } from "../../parts/party/use_party.js";
import { useSetbacks } from "../../parts/party/use_setbacks.jsx";
import { RetryPrompt } from "../../ui/RetryPrompt.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { DailyPlay } from "./DailyPlay.jsx";
import { Opening } from "./Opening.jsx";
import { Outcome } from "./outcome/Outcome.jsx";
import { scoresSoFar } from "./scores.js";

/**
 * `onLost` asks again for a go that the server no longer has.
 * @param {{code: string, date: string, calendar: Calendar, onLost: () => void}} props
 */
export function OwnGo({ code, date, calendar, onLost }) {
  const visit = useParty(code);
  const { outline, view, status, refusal } = visit;
  if (status === "missing" || (view && !view.me)) {
    return (
      <Page title={t("daily.title")}>
        <div class="card narrow">
          <RetryPrompt text={t("daily.not_open")} onRetry={onLost} />
        </div>
      </Page>
    );
  }
  if (outline && view?.me) {
    return (
      <OpenGo visit={{ ...visit, outline, view }} me={view.me} date={date} calendar={calendar} />
    );
  }
  if (refusal) return <Opening text={refusalText(refusal)} />;
  return <Opening text={status === "reconnecting" ? t("link.reconnecting") : undefined} />;
}

/** @param {{visit: PartyVisit, me: PartyPlayer, date: string, calendar: Calendar}} props */
function OpenGo({ visit, me, date, calendar }) {
  const { outline, view } = visit;
  const { watched, toast } = useSetbacks(visit);
  const isOver = view.party.phase === "finished";
  const scores = scoresSoFar(me, view.party.round);
  const [isNoted, setNoted] = useState(false);
  // A box that was only looked at is not begun.
  const isBegun = view.party.step > 1;
  useLayoutEffect(() => {
    if (!isBegun) return;
    // It counts from the last roll, even for someone who closes the page at that moment.
    const total = scores.length === outline.rules.rounds ? sum(scores) : null;
    noteGo(date, { code: outline.code, total, shuts: scores.filter((score) => !score).length });
    setNoted(isOver);
  }, [isBegun, isOver, scores.length]);
  const [wasSeen] = useState(() => typeof dailyGo(date)?.total === "number");
  return (
    <Page title={t("daily.title")} rules={rulesOf(outline)}>
      {isOver ? (
        isNoted && (
          <Outcome outline={outline} me={me} date={date} calendar={calendar} isNews={!wasSeen} />
        )
      ) : (
        <DailyPlay visit={watched} me={me} date={date} today={calendar.today} />
      )}
      {!isOver && toast}
    </Page>
  );
}
