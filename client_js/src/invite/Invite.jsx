import { useRef, useState } from "preact/hooks";
import { spacedCode } from "../links.js";
import { publicUrl } from "../site.js";
import { t } from "../text/translate.js";
import { Fold } from "../ui/Fold.jsx";
import { OnlyHere } from "./OnlyHere.jsx";
import { QrCode } from "./QrCode.jsx";
import "./Invite.css";

/** @param {HTMLInputElement} input */
async function copyFrom(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

/** @param {{path: string, title: string, code?: string, open?: boolean}} props */
export function Invite({ path, title, code, open }) {
  // A chat app fetches a link's preview without saying which language its reader has.
  const [language] = document.documentElement.lang.split("-");
  const link = publicUrl(language === "en" ? path : `${path}?lang=${language}`);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");

  async function copy() {
    const copied = input.current && (await copyFrom(input.current));
    setOutcome(t(copied ? "invite.copied" : "invite.copy_by_hand"));
  }

  async function share() {
    try {
      await navigator.share({ title, text: t("invite.message"), url: link });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") await copy();
    }
  }

  return (
    <Fold heading={t("invite.heading")} open={open}>
      <div class="invite-marks">
        {code && (
          <p class="invite-code">
            <small>{t("invite.code")}</small> <b translate={false}>{spacedCode(code)}</b>
          </p>
        )}
        <QrCode path={path} />
      </div>
      <div class="field-row">
        <label class="field">
          <span>{t("invite.link")}</span>
          <input ref={input} readOnly value={link} />
        </label>
        <button type="button" class="button" onClick={copy}>
          {t("invite.copy")}
        </button>
      </div>
      {"share" in navigator && (
        <button type="button" class="button" onClick={share}>
          {t("invite.share")}
        </button>
      )}
      {outcome && <p role="status">{outcome}</p>}
      <OnlyHere />
    </Fold>
  );
}
