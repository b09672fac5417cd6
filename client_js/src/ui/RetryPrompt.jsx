import { Button } from "./Button.jsx";
import { Problem } from "./forms.jsx";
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
