/** @import { House } from "./use_house.js" */
import { lobbyPath } from "../links.js";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";

/** @param {{house: House}} props */
export function BackToLobby({ house: { name, settings } }) {
  if (!name) return null;
  return (
    <Link to={lobbyPath(name)} class="button quiet">
      {t("lobby.back", { name: settings?.title ?? name })}
    </Link>
  );
}
