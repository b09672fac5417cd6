import { publicUrl, root } from "../site.js";
import { t } from "../text/translate.js";
import "./QrCode.css";

/** @param {{path: string}} props */
export function QrCode({ path }) {
  const source = `${root}api/qr?link=${encodeURIComponent(publicUrl(path))}`;
  return <img class="qr-code" loading="lazy" src={source} alt={t("invite.qr")} />;
}
