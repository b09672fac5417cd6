/** @import { HomeLobby } from "./use_home_lobby.js" */
import { lobbyPath } from "../links.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import { waitingNumber } from "./waiting_number.js";

/**
 * The way from a game to its lobby, for those who may go in.
 * @param {{homeLobby: HomeLobby}} props
 */
export function BackToLobby({ homeLobby: { name, settings, standing, you, closed } }) {
  if (you && standing === "waiting") {
    return (
      <span class="soft" role="status">
        {t("door.waiting", { number: waitingNumber(you) })}
      </span>
    );
  }
  if (!name || closed) return null;
  return (
    <Link to={lobbyPath(name)} class="button quiet">
      {t("lobby.back", { name: settings?.title ?? name })}
    </Link>
  );
}
