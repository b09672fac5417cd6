/** @import { LobbySettings } from "../../client/protocol.js" */
import { shownRules } from "../../client/game/rules.js";
import { Fold } from "../../ui/Fold.jsx";
import { clockText, ruleInForce } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";

/** @param {{settings: LobbySettings}} props */
export function RulesInWords({ settings: { rules, turn_seconds, names, helper } }) {
  const rows = [
    ...shownRules(rules).map((name) => [t(`rules.${name}`), ruleInForce(name, rules)]),
    [t("new.clock"), clockText(turn_seconds)],
    [t("newparty.names"), t(`newparty.names.${names}`)],
    [t("newparty.helper"), t(`helper.${helper}`)],
  ];
  return (
    <Fold heading={t("rules.heading")}>
      <dl class="facts">
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt class="soft">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
