/** @import { LobbySettings } from "../protocol.js" */
import { shownRules } from "../game/rules.js";
import { clockText, ruleInForce } from "../text/house_rules.js";
import { t } from "../text/translate.js";
import { Fold } from "../ui/Fold.jsx";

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
