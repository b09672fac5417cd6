/** @import { HomeLobby } from "./use_home_lobby.js" */
import { lobbyPath } from "../links.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";

/** @param {{homeLobby: HomeLobby}} props */
export function BackToLobby({ homeLobby: { name, settings } }) {
  if (!name) return null;
  return (
    <Link to={lobbyPath(name)} class="button quiet">
      {t("lobby.back", { name: settings?.title ?? name })}
    </Link>
  );
}
