/** @import { Table } from "../../protocol.js" */
import { QuickPlay } from "../../joining/QuickPlay.jsx";
import { t } from "../../text/translate.js";
import { Link } from "../../ui/Link.jsx";
import "./TooLate.css";

/**
 * For someone who was in the waiting room, and had no seat when the match began.
 * @param {{table: Table}} props
 */
export function TooLate({ table: { lobby } }) {
  return (
    <div class="notice too-late stack">
      <p role="status">{t("waiting.too_late")}</p>
      {lobby ? (
        <QuickPlay lobby={lobby} />
      ) : (
        <Link to="" class="button">
          {t("result.new")}
        </Link>
      )}
    </div>
  );
}
