/** @import { Refusal } from "../../client/protocol.js" */
/** @import { Calendar } from "./use_calendar.js" */
import { post } from "../../client/connection/http.js";
import { ownSecret } from "../../client/storage/identity.js";
import { Page } from "../../parts/frame/Page.jsx";
import { checkClock } from "../../ui/check_clock.js";
import { RetryPrompt } from "../../ui/RetryPrompt.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { useAnswer } from "../../ui/use_answer.js";
import { useRetries } from "../../ui/use_retries.js";
import { isDate } from "./calendar.js";
import { NotOpen } from "./NotOpen.jsx";
import { Opening } from "./Opening.jsx";
import { OwnGo } from "./OwnGo.jsx";

/**
 * Finds this player's go at one day's box, or begins it.
 * @param {{date: string, calendar: Calendar}} props
 */
export function DayBox({ date, calendar }) {
  /** @param {string} url */
  async function open(url) {
    const reply = await post(url, ownSecret(), { paced: true });
    if (reply.refusal?.code === "bad_message") await checkClock();
    return reply;
  }

  /** @type {{answer?: {code: string}, refusal?: Refusal, retry: () => void}} */
  const { answer, refusal, retry } = useAnswer(isDate(date) ? `api/daily/${date}` : null, open);
  const isOpen = isDate(date) && refusal?.code !== "bad_message";
  useRetries(isOpen && refusal, retry);
  if (answer) return <OwnGo code={answer.code} date={date} calendar={calendar} onLost={retry} />;
  if (isOpen && !refusal) return <Opening />;
  return (
    <Page title={t("daily.title")}>
      <div class="card narrow">
        {isOpen && refusal ? (
          <RetryPrompt text={refusalText(refusal)} onRetry={retry} />
        ) : (
          <NotOpen date={date} calendar={calendar} />
        )}
      </div>
    </Page>
  );
}
