/** @import { Entry } from "./use_own_tables.js" */
import { spacedCode } from "../codes.js";
import { isToMove } from "../game/seating.js";
import { tableTitle } from "../text/names.js";
import { t } from "../text/translate.js";
import { Card } from "../ui/Card.jsx";
import { TableRow } from "./TableRow.jsx";
import { useOwnTables } from "./use_own_tables.js";

/** @param {Entry} entry */
function standing({ table, players }) {
  if (!table) return t("own.unknown");
  if (players.some((player) => isToMove(table, player))) return <mark>{t("turn.yours")}</mark>;
  return t(`own.${table.phase}`);
}

export function OwnTables() {
  const { entries, hide } = useOwnTables();
  if (entries.length === 0) return null;
  return (
    <Card heading={t("own.heading")}>
      <ul class="table-rows">
        {entries.map((entry) => (
          <TableRow
            key={entry.code}
            to={`t/${entry.code}`}
            title={entry.table ? tableTitle(entry.table) : spacedCode(entry.code)}
            table={entry.table}
            status={standing(entry)}
            action={t("own.return")}
            onHide={() => hide(entry.code)}
          />
        ))}
      </ul>
    </Card>
  );
}
