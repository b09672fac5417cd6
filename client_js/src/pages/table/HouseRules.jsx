/** @import { Table } from "../../client/protocol.js" */
import { shownRules, withDefaults } from "../../client/game/rules.js";
import { Fold } from "../../ui/Fold.jsx";
import { clockText, listingText, ruleInForce } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";

/**
 * Each option's name, its label and its value in words.
 * @param {Table} table
 */
export const optionRows = ({ rules, turn_seconds, coach, lobby }) => [
  ...shownRules(rules).map((name) => [
    name,
    t(`rules.${name}`),
    ruleInForce(name, withDefaults(rules)),
  ]),
  ["turn_seconds", t("new.clock"), clockText(turn_seconds)],
  ["coach", t("coach.heading"), t(coach ? "coach.on" : "coach.off")],
  ["lobby", t("listing.label"), listingText(lobby)],
];

/** @param {{table: Table, open?: boolean, unlisted?: boolean, changed?: string[]}} props */
export function HouseRules({ table, open, unlisted, changed }) {
  return (
    <Fold heading={t("rules.heading")} open={open}>
      <dl class="facts house-rules">
        {optionRows(unlisted ? { ...table, lobby: null } : table).map(([name, label, value]) => (
          <div key={name}>
            <dt class="soft">{label}</dt>
            <dd>{changed?.includes(name) ? <mark>{value}</mark> : value}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
