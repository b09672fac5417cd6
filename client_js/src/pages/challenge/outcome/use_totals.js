/** @import { DayTotals, Refusal } from "../../../client/protocol.js" */
import { useEffect, useRef } from "preact/hooks";
import { onWaking } from "../../../client/connection/waking.js";
import { useAnswer } from "../../../ui/use_answer.js";
import { useRetries } from "../../../ui/use_retries.js";

/** The server counts a finished go within ten seconds. */
const COUNTED_AFTER_MS = 11_000;

/**
 * A day's totals. They are asked for again once the player's own is surely among them, and
 * whenever the player comes back to the page. The old ones stay on show meanwhile.
 * @param {string} date
 */
export function useTotals(date) {
  /** @type {{answer?: DayTotals, refusal?: Refusal, retry: () => void}} */
  const asked = useAnswer(`api/daily/${date}`);
  const latest = useRef(asked);
  const answer = asked.answer ?? latest.current.answer;
  latest.current = { answer, refusal: answer ? undefined : asked.refusal, retry: asked.retry };
  useRetries(asked.refusal, asked.retry);
  useEffect(() => {
    const refresh = () => latest.current.retry();
    const timer = setTimeout(refresh, COUNTED_AFTER_MS);
    const stop = onWaking(refresh);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return latest.current;
}
