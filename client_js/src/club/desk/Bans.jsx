/** @import { Person } from "../../protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */
import { t } from "../../text/translate.js";
import { Card } from "../../ui/Card.jsx";
import { ConfirmButton } from "../ConfirmButton.jsx";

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
            <button
              type="button"
              class="button"
              onClick={() => act("DELETE", `/bans/${ban.player}`)}
            >
              {t("club.unban")}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
