/** @import { ComponentChildren } from "preact" */
import { spacedCode } from "../../client/codes.js";
import { sharedUrl } from "../../client/site.js";
import { Fold } from "../../ui/cards.jsx";
import { t } from "../../ui/text/translate.js";
import { LinkField, OnlyHere, QrCode } from "./link.jsx";
import "./Invite.css";

/**
 * @param {{path: string, title: string, code?: string | null, codeLabel?: string, open?: boolean,
 *   onlyLink?: boolean, children?: ComponentChildren}} props
 */
export function Invite({ path, title, code, codeLabel, open, onlyLink, children }) {
  return (
    <Fold heading={t("invite.heading")} open={open}>
      {!onlyLink && (
        <div class="invite-marks">
          {code && (
            <p class="invite-code">
              <small>{codeLabel ?? t("invite.code")}</small>{" "}
              <b translate={false}>{spacedCode(code)}</b>
            </p>
          )}
          <QrCode path={path} />
        </div>
      )}
      <LinkField label={t("invite.link")} link={sharedUrl(path)} title={title} />
      <OnlyHere />
      {children}
    </Fold>
  );
}
