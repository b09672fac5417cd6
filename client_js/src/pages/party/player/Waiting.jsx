/** @import { PartyPlayer } from "../../../client/protocol.js" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { Seating } from "./use_seat.js" */

import { withDefaults } from "../../../client/game/rules.js";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { Sign } from "../../../parts/party/Sign.jsx";
import { Button } from "../../../ui/Button.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { rulesSummary } from "../../../ui/text/house_rules.js";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";
import "./Waiting.css";

/** @param {{visit: PartyVisit, me: PartyPlayer, seating: Seating, onNotYou: () => void}} props */
export function Waiting({ visit: { outline, view }, me, seating, onNotYou }) {
  /** @param {string} name */
  async function rename(name) {
    const refusal = await seating.sit(name);
    return refusal ? refusalText(refusal, "name") : "";
  }

  return (
    <div class="card narrow party-waiting">
      <Sign emoji="✅" heading={t("party.in")}>
        {t("waiting.for_host")}
      </Sign>
      <PartyName player={me} />
      <p class="soft">
        {t("party.size", { count: view.party.size })} ·{" "}
        {rulesSummary({ ...outline, rules: withDefaults(outline.rules) })}
      </p>
      {!me.picture && (
        <details>
          <summary>{t("sit.rename")}</summary>
          <NameForm
            label={t("sit.name")}
            action={t("app.ok")}
            initial={me.name}
            quiet
            onName={rename}
          />
        </details>
      )}
      <Button label={t("party.not_you")} look="quiet" onClick={onNotYou} />
    </div>
  );
}
