/** @import { ComponentChildren } from "preact" */
import { spacedCode } from "../../client/codes.js";
import { sharedUrl } from "../../client/site.js";
import { Fold } from "../../ui/cards.jsx";
import { t } from "../../ui/text/translate.js";
import { LinkField, OnlyHere, QrCode } from "./link.jsx";
import "./Invite.css";

/** @typedef {{path: string, title: string, code?: string | null, codeLabel?: string}} Invited */

/** @param {{code: string, label?: string}} props */
export const InviteCode = ({ code, label = t("invite.code") }) => (
  <p class="invite-code">
    <small>{label}</small> <b translate={false}>{spacedCode(code)}</b>
  </p>
);

/** @param {Invited} props Every way in: the code, the QR code and the link. */
export function Invitation({ path, title, code, codeLabel }) {
  return (
    <>
      <div class="invite-marks">
        {code && <InviteCode code={code} label={codeLabel} />}
        <QrCode path={path} />
      </div>
      <LinkField label={t("invite.link")} link={sharedUrl(path)} title={title} />
      <OnlyHere />
    </>
  );
}

/** @param {Invited & {open?: boolean, children?: ComponentChildren}} props */
export const Invite = ({ open, children, ...invited }) => (
  <Fold heading={t("invite.heading")} open={open}>
    <Invitation {...invited} />
    {children}
  </Fold>
);
