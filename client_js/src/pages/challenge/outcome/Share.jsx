import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../../../parts/invite/copy.js";
import { Button } from "../../../ui/Button.jsx";
import { t } from "../../../ui/text/translate.js";
import "./Share.css";

/**
 * Hands `text` to the share sheet or the clipboard. Once it is copied, it is shown.
 * @param {{text: string}} props
 */
export function Share({ text }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [outcome, setOutcome] = useState(/** @type {"copied" | "selected" | null} */ (null));
  const hasSheet = "share" in navigator;

  /** @param {HTMLElement} button */
  async function copy(button) {
    if (!field.current) return;
    // Only what is shown can be selected, and an old browser copies only within the tap.
    field.current.hidden = false;
    const isCopied = await copyFrom(field.current);
    setOutcome(isCopied ? "copied" : "selected");
    if (isCopied) button.focus();
  }

  /** @param {HTMLElement} button */
  async function share(button) {
    try {
      await navigator.share({ text });
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      // The first is a change of mind, and the second a tap while the sheet is opening.
      if (name !== "AbortError" && name !== "InvalidStateError") await copy(button);
    }
  }

  return (
    <div class="daily-share">
      <div class="button-row">
        <Button
          label={t("daily.share")}
          look="primary large"
          data-weighty
          onClick={(event) => (hasSheet ? share : copy)(event.currentTarget)}
        />
        {hasSheet && (
          <Button
            label={t("daily.copy")}
            look="large"
            onClick={(event) => copy(event.currentTarget)}
          />
        )}
      </div>
      <p role="status">{outcome && t(`daily.share.${outcome}`)}</p>
      <textarea
        ref={field}
        hidden={!outcome}
        readOnly
        rows={6}
        aria-label={t("daily.share.text")}
        value={text}
      />
    </div>
  );
}
