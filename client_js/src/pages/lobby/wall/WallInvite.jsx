/** @import { ComponentChildren } from "preact" */
import { spacedCode } from "../../../client/codes.js";
import { lobbyPath, withCode } from "../../../client/links.js";
import { publicUrl } from "../../../client/site.js";
import { OnlyHere } from "../../../parts/invite/OnlyHere.jsx";
import { QrCode } from "../../../parts/invite/QrCode.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import "./WallInvite.css";

/** @param {{name: string, code?: string, children: ComponentChildren}} props */
export function WallInvite({ name, code, children }) {
  const path = withCode(lobbyPath(name), code);
  return (
    <div class="wall-invite">
      <h2>{t("wall.join")}</h2>
      <QrCode path={path} />
      <Link to={path}>
        {publicUrl("").replace(/^\w+:\/\//, "")}
        <wbr />
        {decodeURIComponent(lobbyPath(name))}
      </Link>
      {code && (
        <p class="wall-code">
          <small>{t("door.code")}</small> <b translate={false}>{spacedCode(code)}</b>
        </p>
      )}
      <OnlyHere />
      {children}
    </div>
  );
}
