/** @import { Table } from "../../protocol.js" */
import { lobbyPath, MAIN_LOBBY } from "../../links.js";
import { t } from "../../text/translate.js";
import { Link } from "../../ui/Link.jsx";

/** @param {{table: Table, onReview: () => void}} props */
export function NextSteps({ table: { code, lobby }, onReview }) {
  return (
    <div class="controls button-row">
      <button type="button" class="button" onClick={onReview}>
        {t("review.heading")}
      </button>
      <Link to={`t/${code}/replay`} class="button">
        {t("replay.open")}
      </Link>
      <Link to={lobby && lobby !== MAIN_LOBBY ? lobbyPath(lobby) : ""} class="button">
        {t("result.new")}
      </Link>
    </div>
  );
}
