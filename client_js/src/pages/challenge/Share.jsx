import { useRef, useState } from "preact/hooks";
import { copyFrom, openShareSheet } from "../../parts/invite/copy.js";
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
import "./Share.css";

/** @typedef {{currentTarget: HTMLElement}} Click */

/**
 * Hands `text` to the share sheet or the clipboard. Once it is copied, it is shown.
 * @param {{text: string}} props
 */
export function Share({ text }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [outcome, setOutcome] = useState(/** @type {"copied" | "selected" | null} */ (null));
  const hasSheet = "share" in navigator;

  /** @param {Click} click */
  async function copy({ currentTarget: button }) {
    if (!field.current) return;
    // Only what is shown can be selected, and an old browser copies only within the tap.
    field.current.hidden = false;
    const isCopied = await copyFrom(field.current);
    setOutcome(isCopied ? "copied" : "selected");
    if (isCopied) button.focus();
  }

  /** @param {Click} click */
  async function share({ currentTarget }) {
    if (!(await openShareSheet({ text }))) await copy({ currentTarget });
  }

  return (
    <div class="daily-share">
      <div class="button-row">
        <Button
          label={t("daily.share")}
          look="primary large"
          data-weighty
          onClick={hasSheet ? share : copy}
        />
        {hasSheet && <Button label={t("daily.copy")} look="large" onClick={copy} />}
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
