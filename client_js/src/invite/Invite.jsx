import { spacedCode } from "../links.js";
import { publicUrl } from "../site.js";
import { t } from "../text/translate.js";
import { Fold } from "../ui/Fold.jsx";
import { LinkField } from "./LinkField.jsx";
import { OnlyHere } from "./OnlyHere.jsx";
import { QrCode } from "./QrCode.jsx";
import "./Invite.css";

/** @param {{path: string, title: string, code?: string, open?: boolean, onlyLink?: boolean}} props */
export function Invite({ path, title, code, open, onlyLink }) {
  // A chat app fetches a link's preview without saying which language its reader has.
  const [language] = document.documentElement.lang.split("-");
  const link = publicUrl(language === "en" ? path : `${path}?lang=${language}`);
  return (
    <Fold heading={t("invite.heading")} open={open}>
      {!onlyLink && (
        <div class="invite-marks">
          {code && (
            <p class="invite-code">
              <small>{t("invite.code")}</small> <b translate={false}>{spacedCode(code)}</b>
            </p>
          )}
          <QrCode path={path} />
        </div>
      )}
      <LinkField label={t("invite.link")} link={link} title={title} />
      <OnlyHere />
    </Fold>
  );
}
