/** @import { Table } from "../../../client/protocol.js" */

import { lobbyPath, MAIN_LOBBY } from "../../../client/links.js";
import { Button } from "../../../ui/Button.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import "./NextSteps.css";

/**
 * Lesser ways on than a rematch. With `noRematch` to go to, a new match is the main one.
 * @param {{table: Table, noRematch?: boolean, onReview: () => void}} props
 */
export function NextSteps({ table: { code, lobby }, noRematch, onReview }) {
  const home = lobby && lobby !== MAIN_LOBBY ? lobbyPath(lobby) : "";
  return (
    <div class="next-steps">
      {noRematch && (
        <Link to={home} class="button primary large">
          {t("result.new")}
        </Link>
      )}
      <Button label={t("review.heading")} onClick={onReview} />
      <Link to={`t/${code}/replay`} class="button">
        {t("replay.open")}
      </Link>
      {!noRematch && (
        <Link to={home} class="button">
          {t("result.new")}
        </Link>
      )}
    </div>
  );
}
