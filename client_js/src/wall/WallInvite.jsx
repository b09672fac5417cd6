/** @import { ComponentChildren } from "preact" */
import { OnlyHere } from "../invite/OnlyHere.jsx";
import { QrCode } from "../invite/QrCode.jsx";
import { lobbyPath } from "../links.js";
import { publicUrl } from "../site.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import "./WallInvite.css";

/** @param {{name: string, children: ComponentChildren}} props */
export function WallInvite({ name, children }) {
  return (
    <div class="wall-invite">
      <h2>{t("wall.join")}</h2>
      <QrCode path={lobbyPath(name)} />
      <Link to={lobbyPath(name)}>
        {publicUrl("").replace(/^\w+:\/\//, "")}
        <wbr />
        {decodeURIComponent(lobbyPath(name))}
      </Link>
      <OnlyHere />
      {children}
    </div>
  );
}
