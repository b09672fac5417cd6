/** @import { ComponentChildren } from "preact" */
import { spacedCode } from "../codes.js";
import { OnlyHere } from "../invite/OnlyHere.jsx";
import { QrCode } from "../invite/QrCode.jsx";
import { lobbyPath, withCode } from "../links.js";
import { publicUrl } from "../site.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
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
