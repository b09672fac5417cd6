import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
import { copyFrom, openShareSheet } from "./copy.js";

/**
 * A link to copy or, where it has a `title`, to share.
 * @param {{label: string, link: string, title?: string}} props
 */
export function LinkField({ label, link, title }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");

  async function copy() {
    const copied = input.current && (await copyFrom(input.current));
    setOutcome(t(copied ? "invite.copied" : "invite.copy_by_hand"));
  }

  async function share() {
    if (!(await openShareSheet({ title, text: t("invite.message"), url: link }))) await copy();
  }

  return (
    <>
      <div class="field-row">
        <label class="field">
          <span>{label}</span>
          <input ref={input} readOnly value={link} />
        </label>
        <Button label={t("invite.copy")} onClick={copy} />
      </div>
      {title && "share" in navigator && <Button label={t("invite.share")} onClick={share} />}
      {outcome && <p role="status">{outcome}</p>}
    </>
  );
}
