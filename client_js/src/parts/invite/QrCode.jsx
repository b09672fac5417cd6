import { useMemo } from "preact/hooks";
import { publicUrl } from "../../client/site.js";
import { t } from "../../ui/text/translate.js";
import { qrPicture } from "./qr_picture.js";
import "./QrCode.css";

/** @param {{path: string}} props */
export function QrCode({ path }) {
  const picture = useMemo(() => qrPicture(publicUrl(path)), [path]);
  return <img class="qr-code" src={picture} alt={t("invite.qr")} />;
}
