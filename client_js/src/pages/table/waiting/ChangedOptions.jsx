/** @import { Table } from "../../../client/protocol.js" */
import { t } from "../../../ui/text/translate.js";
import { optionRows } from "../HouseRules.jsx";

/**
 * What the host has changed, at the top of the page: a phone has the house rules far below.
 * @param {{table: Table, changed: string[]}} props
 */
export function ChangedOptions({ table, changed }) {
  const rows = optionRows(table).filter(([name]) => changed.includes(name));
  if (rows.length === 0) return null;
  return (
    <div class="notice" role="status">
      <b>{t("waiting.changed")}</b>
      <dl class="facts">
        {rows.map(([name, label, value]) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
