/** @import { OwnedLobby } from "../../client/protocol.js" */

import { lobbyPath, withCode } from "../../client/links.js";
import { sharedUrl } from "../../client/site.js";
import { LinkField } from "../../parts/invite/LinkField.jsx";
import { Card } from "../../ui/Card.jsx";
import { t } from "../../ui/text/translate.js";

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
