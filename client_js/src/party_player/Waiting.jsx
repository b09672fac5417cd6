/** @import { PartyPlayer } from "../protocol.js" */
/** @import { PartyVisit } from "../party/use_party.js" */
/** @import { Seating } from "./use_seat.js" */
import { withDefaults } from "../game/rules.js";
import { PartyName } from "../party/PartyName.jsx";
import { Sign } from "../party/Sign.jsx";
import { rulesSummary } from "../text/house_rules.js";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { NameForm } from "../ui/NameForm.jsx";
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
      <button type="button" class="button quiet" onClick={onNotYou}>
        {t("party.not_you")}
      </button>
    </div>
  );
}
