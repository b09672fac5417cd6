/** @import { Person } from "../../../client/protocol.js" */
/** @import { Act } from "../use_owner_requests.js" */

import { waitingNumber } from "../../../parts/lobby/waiting_number.js";
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/Card.jsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{people: Person[], act: Act}} props Those who wait at the locked door. */
export function Waiting({ people, act }) {
  if (people.length === 0) return null;
  return (
    <Card heading={t("club.waiting")}>
      <ul>
        {people.map(({ player, name }) => {
          const ticket = t("club.waiting.number", { number: waitingNumber(player) });
          return (
            <li key={player} class="club-row">
              <div>
                <b>{ticket}</b>
                {name && <bdi translate={false}>{name}</bdi>}
              </div>
              <Button
                label={t("club.admit")}
                look="primary"
                onClick={() => act("POST", "/admissions", { player })}
              />
              <ConfirmButton
                action={t("club.ban")}
                warning={t("club.ban.sure", { name: name || ticket })}
                onYes={() => act("POST", "/bans", { player, name })}
              />
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
