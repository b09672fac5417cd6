/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { HostInvitation } from "../../../parts/invite/HostInvitation.jsx";
import { t } from "../../../ui/text/translate.js";
import { OwnerButton } from "../OwnerButton.jsx";
import { Row, Rows } from "../rows.jsx";

/** @param {{lobby: HostedLobby}} props */
export function Owners({ lobby: { name, owners, you, people } }) {
  /** @param {string} owner */
  function row(owner) {
    const present = people?.find(({ player }) => player === owner);
    const title = present?.name || t("club.owner", { place: owners.indexOf(owner) + 1 });
    const founder = owner === owners[0] && <small class="soft">{t("club.owner.founder")}</small>;
    return (
      <Row key={owner} title={title} note={present && t("club.owner.here")}>
        {founder || <OwnerButton does="dismiss" player={owner} />}
      </Row>
    );
  }

  return (
    <>
      <HostInvitation
        heading={t("club.share")}
        about={t("club.share.about")}
        create={() => api("POST /api/lobbies/{name}/invitations", { name })}
        revoke={(options) => api("DELETE /api/lobbies/{name}/invitations", { name, ...options })}
        path={lobbyPath(name, "host")}
      />
      <Rows heading={t("club.owners")}>{owners.filter((owner) => owner !== you).map(row)}</Rows>
    </>
  );
}
