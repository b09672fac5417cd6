/** @import { HomeLobby } from "./use_home_lobby.js" */
import { lobbyPath } from "../../client/links.js";
import { LinkButton } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * A link from a game to its lobby, for those who may go in.
 * @param {{homeLobby: HomeLobby}} props
 */
export function BackToLobby({ homeLobby: { name, settings, closed } }) {
  if (!name || closed) return null;
  return (
    <LinkButton
      to={lobbyPath(name)}
      label={t("lobby.back", { name: settings?.title ?? name })}
      look="quiet"
    />
  );
}
