// The ways to hand a link to another device.
import { useMemo, useRef, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { opensOnlyHere } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { Button } from "../../ui/Button.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { copyFrom, openShareSheet } from "./copy.js";
import "./link.css";

/**
 * Drawn on the page, since a link may hold a key that no request's address should.
 * @param {{path: string, alt?: string}} props
 */
export function QrCode({ path, alt = t("invite.qr") }) {
  const svg = useMemo(() => renderSVG(publicUrl(path), { ecc: "M", border: 4 }), [path]);
  return <img class="qr-code" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />;
}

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

/** Beside an invite that nobody else could open, says how to change that. */
export function OnlyHere() {
  if (!opensOnlyHere(publicUrl(""))) return null;
  return (
    <p class="notice only-here">
      {rich("invite.only_here", {
        command: <code>shutbox serve --lan</code>,
        checkout: <code>make run ARGS=--lan</code>,
      })}
    </p>
  );
}
