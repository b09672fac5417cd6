/** @import { Offer } from "./transfer.js" */
import { useEffect, useRef } from "preact/hooks";
import { spacedCode } from "../../client/codes.js";
import { publicUrl } from "../../client/site.js";
import { LinkField } from "../../parts/invite/LinkField.jsx";
import { OnlyHere } from "../../parts/invite/OnlyHere.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { useTicks } from "../../ui/use_ticks.js";
import "../../parts/invite/Invite.css";
import "../../parts/invite/QrCode.css";

/** @param {{offer: Offer}} props */
export function ShownCode({ offer: { code, link, picture, until } }) {
  useTicks();
  const shown = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), []);
  const address = <b translate={false}>{publicUrl("").replace(/^https?:\/\/|\/$/g, "")}</b>;
  const minutes = Math.max(1, Math.ceil((until - Date.now()) / 60_000));
  return (
    <>
      <p>{rich("me.send.how", { address })}</p>
      <img class="qr-code" src={picture} alt={t("me.send.qr")} />
      <p ref={shown} class="invite-code">
        <b translate={false}>{spacedCode(code)}</b>
        <small aria-live="off">{t("me.send.left", { count: minutes })}</small>
      </p>
      <p class="soft">{t("me.send.private")}</p>
      <LinkField label={t("me.send.link")} link={link} />
      <OnlyHere />
    </>
  );
}
