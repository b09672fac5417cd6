/** @import { Table } from "../../client/protocol.js" */
import { shownRules } from "../../client/game/rules.js";
import { Facts, Fold } from "../../ui/cards.jsx";
import { clockText, listingText, ruleInForce } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";

/**
 * Each option's name, its label and its value in words.
 * @param {Table} table
 */
const optionRows = ({ rules, turn_seconds, coach, lobby }) => [
  ...shownRules(rules).map((name) => [name, t(`rules.${name}`), ruleInForce(name, rules)]),
  ["turn_seconds", t("new.clock"), clockText(turn_seconds)],
  ["coach", t("coach.heading"), t(coach ? "coach.on" : "coach.off")],
  ["lobby", t("listing.label"), listingText(lobby)],
];

/** @param {{table: Table, heading?: string, unlisted?: boolean, changed?: string[]}} props */
export function HouseRules({ table, heading = t("rules.heading"), unlisted, changed }) {
  const rows = optionRows(unlisted ? { ...table, lobby: null } : table).map(
    ([name, label, value]) => [
      label,
      changed?.includes(name) ? <mark key={name}>{value}</mark> : value,
    ],
  );
  return (
    <Fold heading={heading}>
      <Facts class="facts house-rules" rows={rows} soft />
    </Fold>
  );
}

/**
 * What the host has changed, at the top of the page, since the house rules are folded away.
 * @param {{table: Table, changed: string[]}} props
 */
export function ChangedOptions({ table, changed }) {
  const rows = optionRows(table).flatMap(([name, ...row]) => (changed.includes(name) ? [row] : []));
  if (rows.length === 0) return null;
  return (
    <div class="notice" role="status">
      <b>{t("waiting.changed")}</b>
      <Facts rows={rows} />
    </div>
  );
}
