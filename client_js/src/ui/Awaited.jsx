/** @import { Refusal } from "../client/protocol.js" */
import { Button } from "./Button.jsx";
import { Problem } from "./forms.jsx";
import { refusalText } from "./text/refusals.js";
import { t } from "./text/translate.js";

/**
 * Something that could not be fetched, and a way to try again.
 * @param {{text: string, onRetry: () => void}} props
 */
export function RetryPrompt({ text, onRetry }) {
  return (
    <div class="stack">
      <Problem text={text} />
      <Button label={t("error.retry")} onClick={onRetry} />
    </div>
  );
}

/**
 * Stands in for an answer that is on its way, or that failed.
 * @param {{answer?: unknown, refusal?: Refusal | null, retry: () => void}} props
 */
export function Awaited({ answer, refusal, retry }) {
  if (refusal) return <RetryPrompt text={refusalText(refusal)} onRetry={retry} />;
  return answer ? null : <p class="soft">{t("connection.loading")}</p>;
}
