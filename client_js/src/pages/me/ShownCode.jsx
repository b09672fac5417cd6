/** @import { Offer } from "./transfer.js" */
import { useEffect, useRef } from "preact/hooks";
import { spacedCode } from "../../client/codes.js";
import { ME_PATH } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { LinkField, OnlyHere, QrCode } from "../../parts/invite/link.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { useTicks } from "../../ui/timers.js";
import "../../parts/invite/Invite.css";

/** @param {{offer: Offer}} props */
export function ShownCode({ offer: { code, until } }) {
  useTicks();
  const shown = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), []);
  const address = <b translate={false}>{publicUrl("").replace(/^https?:\/\/|\/$/g, "")}</b>;
  // A browser sends no fragment to the server.
  const path = `${ME_PATH}#${code}`;
  const minutes = Math.max(1, Math.ceil((until - Date.now()) / 60_000));
  return (
    <>
      <p>{rich("me.send.how", { address })}</p>
      <QrCode path={path} alt={t("me.send.qr")} />
      <p ref={shown} class="invite-code">
        <b translate={false}>{spacedCode(code)}</b>
        <small aria-live="off">{t("me.send.left", { count: minutes })}</small>
      </p>
      <p class="soft">{t("me.send.private")}</p>
      <LinkField label={t("me.send.link")} link={publicUrl(path)} />
      <OnlyHere />
    </>
  );
}
