/** @import { Refusal } from "../client/protocol.js" */
import { RetryPrompt } from "./RetryPrompt.jsx";
import { refusalText } from "./text/refusals.js";
import { t } from "./text/translate.js";

/**
 * Stands in for an answer that is on its way, or that failed.
 * @param {{answer: unknown, refusal?: Refusal | null, onRetry: () => void}} props
 */
export function Awaited({ answer, refusal, onRetry }) {
  if (refusal) return <RetryPrompt text={refusalText(refusal)} onRetry={onRetry} />;
  return answer ? null : <p class="soft">{t("link.loading")}</p>;
}
