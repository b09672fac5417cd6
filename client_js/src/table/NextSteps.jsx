/** @import { Table } from "../protocol.js" */
import { lobbyPath } from "../links.js";
import { MAIN_LOBBY } from "../protocol.js";
import { Link } from "../shell/Link.jsx";
import { t } from "../text/translate.js";

/** @param {{table: Table}} props */
export function NextSteps({ table: { code, lobby } }) {
  return (
    <div class="controls button-row">
      <Link to={`t/${code}/replay`} class="button">
        {t("replay.open")}
      </Link>
      <Link to={lobby && lobby !== MAIN_LOBBY ? lobbyPath(lobby) : ""} class="button">
        {t("result.new")}
      </Link>
    </div>
  );
}
