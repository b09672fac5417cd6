/** @import { OwnedLobby } from "../protocol.js" */
import { LinkField } from "../invite/LinkField.jsx";
import { lobbyPath, withCode } from "../links.js";
import { sharedUrl } from "../site.js";
import { t } from "../text/translate.js";
import { Card } from "../ui/Card.jsx";

/**
 * For the owners of a lobby that an upgrade made private, whose old link lets nobody new in.
 * @param {{owned: OwnedLobby | null}} props
 */
export function NewLinkNotice({ owned }) {
  if (!owned?.link_changed) return null;
  const link = sharedUrl(withCode(lobbyPath(owned.name), owned.code));
  return (
    <Card heading={t("club.new_link")}>
      <p class="notice">{t("club.new_link.why")}</p>
      <LinkField label={t("club.new_link.label")} link={link} />
    </Card>
  );
}
