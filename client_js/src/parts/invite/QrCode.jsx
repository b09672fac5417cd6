import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { publicUrl } from "../../client/site.js";
import { t } from "../../ui/text/translate.js";
import "./QrCode.css";

/**
 * Drawn on the page, since a link may hold a key that no request's address should.
 * @param {string} link
 */
export const qrPicture = (link) =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: "M", border: 4 }))}`;

/** @param {{path: string}} props */
export function QrCode({ path }) {
  const picture = useMemo(() => qrPicture(publicUrl(path)), [path]);
  return <img class="qr-code" src={picture} alt={t("invite.qr")} />;
}
