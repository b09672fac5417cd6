/** @import { Party } from "../../parts/party/use_party.js" */
import { lobbyPath, MAIN_LOBBY } from "../../client/links.js";
import { LinkButton } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * From the big screen or the host's page to the party's lobby, or else to the front page.
 * @param {{party: Party}} props
 */
export function WayBack({ party: { lobby } }) {
  const [to, label] =
    lobby && lobby !== MAIN_LOBBY
      ? [lobbyPath(lobby), t("party.to_lobby")]
      : ["", t("missing.home")];
  return <LinkButton to={to} emoji="🏠" label={label} look="quiet" />;
}
