/** @import { Table } from "../protocol.js" */

import { shownRules } from "../rules.js";
import { Fold } from "../shell/Fold.jsx";
import { clockText, listingText, ruleText } from "../text/house_rules.js";
import { t } from "../text/translate.js";

/** @param {{table: Table, open?: boolean}} props */
export function HouseRules({ table: { rules, turn_seconds, coach, lobby }, open }) {
  const rows = [
    ...shownRules(rules).map((name) => [t(`rules.${name}`), ruleText(name, rules[name])]),
    [t("new.clock"), clockText(turn_seconds)],
    [t("coach.heading"), t(coach ? "coach.on" : "coach.off")],
    [t("listing.label"), listingText(lobby)],
  ];
  return (
    <Fold heading={t("rules.heading")} open={open}>
      <dl class="facts house-rules">
        {rows.map(([name, value]) => (
          <div key={name}>
            <dt class="soft">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
