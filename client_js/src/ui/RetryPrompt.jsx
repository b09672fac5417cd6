import { t } from "../text/translate.js";
import { Problem } from "./Problem.jsx";

/**
 * Something that could not be fetched, and a way to try again.
 * @param {{text: string, onRetry: () => void}} props
 */
export function RetryPrompt({ text, onRetry }) {
  return (
    <div class="stack">
      <Problem text={text} />
      <button type="button" class="button" onClick={onRetry}>
        {t("error.retry")}
      </button>
    </div>
  );
}
