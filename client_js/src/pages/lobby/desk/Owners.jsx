/** @import { Act, HostedLobby } from "../use_owner_requests.js" */

import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { HostInvitation } from "../../../parts/invite/HostInvitation.jsx";
import { Card } from "../../../ui/Card.jsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{lobby: HostedLobby, act: Act}} props */
export function Owners({ lobby: { name, owners, you, people }, act }) {
  const others = owners.filter((owner) => owner !== you);
  return (
    <>
      <HostInvitation
        heading={t("club.share")}
        about={t("club.share.about")}
        create={() => api("POST /api/lobbies/{name}/invitations", { name })}
        revoke={(options) => api("DELETE /api/lobbies/{name}/invitations", { name, ...options })}
        path={lobbyPath(name, "host")}
      />
      {others.length > 0 && (
        <Card heading={t("club.owners")}>
          <ul>
            {others.map((owner) => {
              const present = people?.find(({ player }) => player === owner);
              return (
                <li key={owner} class="club-row">
                  <div>
                    <bdi>
                      {present?.name || t("club.owner", { place: owners.indexOf(owner) + 1 })}
                    </bdi>
                    {present && <small class="soft">{t("club.owner.here")}</small>}
                  </div>
                  {owner === owners[0] ? (
                    <small class="soft">{t("club.owner.founder")}</small>
                  ) : (
                    <ConfirmButton
                      action={t("club.owner.remove")}
                      warning={t("club.owner.sure")}
                      onYes={() => act("DELETE", `/owners/${owner}`)}
                    />
                  )}
                </li>
              );
            })}
          </ul>
        </Card>
      )}
    </>
  );
}
