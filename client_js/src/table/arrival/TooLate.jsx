/** @import { HomeLobby } from "../../joining/use_home_lobby.js" */
/** @import { Table } from "../../protocol.js" */
import { BackToLobby } from "../../joining/BackToLobby.jsx";
import { QuickPlay } from "../../joining/QuickPlay.jsx";
import { t } from "../../text/translate.js";
import { Link } from "../../ui/Link.jsx";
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
