/** @import { Person } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/Card.jsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{bans: Person[], act: Act}} props */
export function Bans({ bans, act }) {
  if (bans.length === 0) return null;
  return (
    <Card heading={t("club.bans")}>
      <ul>
        {bans.map((ban) => (
          <li key={ban.player} class="club-row">
            <bdi>{ban.name || t("club.nameless")}</bdi>
            {ban.name && (
              <ConfirmButton
                action={t("club.rename")}
                warning={t("club.rename.sure", { name: ban.name })}
                onYes={() => act("POST", "/renames", { player: ban.player })}
              />
            )}
            <Button label={t("club.unban")} onClick={() => act("DELETE", `/bans/${ban.player}`)} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
