// The links that lead from one device to another, and the ways to hand them over.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { renderSVG } from "uqr";
import { lobbyPath, MAIN_LOBBY, opensOnlyHere } from "../../client/links.js";
import { publicUrl } from "../../client/site.js";
import { Button } from "../../ui/Button.jsx";
import { Link } from "../../ui/Link.jsx";
import { rich, t } from "../../ui/text/translate.js";
import { useSharing } from "./use_sharing.js";
import "./link.css";

/**
 * Drawn on the page, since a link may hold a key that no request's address should.
 * @param {{path: string, alt?: string}} props
 */
export function QrCode({ path, alt = t("invite.qr") }) {
  const svg = useMemo(() => renderSVG(publicUrl(path), { ecc: "M", border: 4 }), [path]);
  return <img class="qr-code" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />;
}

/** As a person would type it. */
export const siteAddress = () => publicUrl("").replace(/^https?:\/\/|\/$/g, "");

/**
 * A lobby's address, for someone who types instead of scanning.
 * @param {{lobby: string}} props
 */
export const LobbyAddress = ({ lobby }) => (
  <span class="lobby-address" translate={false}>
    {siteAddress()}
    <wbr />
    {lobby !== MAIN_LOBBY && `/${decodeURIComponent(lobbyPath(lobby))}`}
  </span>
);

/**
 * A link to copy or, where it has a `title`, to share. One that a tap has just made `sendsAtOnce`.
 * @param {{label: string, link: string, title?: string, text?: string, sendsAtOnce?: boolean}} props
 */
export function LinkField({ label, link, title, text = t("invite.message"), sendsAtOnce }) {
  const { field, outcome, copy, share } = useSharing({ title, text, url: link });
  const canShare = title && "share" in navigator;
  const copyButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  // Not a layout effect, since a dialog around the field must be open before it can be selected.
  useEffect(() => {
    const currentTarget = copyButton.current;
    if (sendsAtOnce && currentTarget) (canShare ? share : copy)({ currentTarget });
  }, []);
  const news = t(outcome === "copied" ? "invite.copied" : "invite.copy_by_hand");
  return (
    <>
      <div class="field-row">
        <label class="field">
          <span>{label}</span>
          <input ref={field} readOnly value={link} />
        </label>
        <Button label={t("invite.copy")} ref={copyButton} onClick={copy} />
      </div>
      {canShare && <Button label={t("invite.share")} onClick={share} />}
      {outcome && <p role="status">{news}</p>}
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

/**
 * A link for signing in, and so taking up a seat at `path`. Someone who `isInvited` to sit is
 * most likely new, so their link must not read like the way to join.
 * @param {{path: string, isInvited?: boolean, label?: string}} props
 */
export function YourSeat({ path, isInvited, label }) {
  return (
    <Link to={`me?back=${path}`} class="your-seat">
      {label ?? t(isInvited ? "seat.elsewhere" : "seat.your_match")}
    </Link>
  );
}
