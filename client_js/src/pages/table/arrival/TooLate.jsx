/** @import { HomeLobby } from "../../../parts/lobby/use_home_lobby.js" */
/** @import { Table } from "../../../client/protocol.js" */
import { BackToLobby } from "../../../parts/lobby/BackToLobby.jsx";
import { QuickPlay } from "../../../parts/lobby/QuickPlay.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";
import "./TooLate.css";

/**
 * For someone who was in the waiting room, and had no seat when the match began.
 * @param {{table: Table, homeLobby: HomeLobby}} props
 */
export function TooLate({ table: { lobby }, homeLobby }) {
  return (
    <div class="notice too-late stack">
      <p role="status">{t("waiting.too_late")}</p>
      {homeLobby.settings ? (
        <BackToLobby homeLobby={homeLobby} />
      ) : lobby ? (
        <QuickPlay lobby={lobby} />
      ) : (
        <Link to="" class="button">
          {t("result.new")}
        </Link>
      )}
    </div>
  );
}
