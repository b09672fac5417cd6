/** @import { Entry } from "./use_own_tables.js" */
import { spacedCode } from "../../client/codes.js";
import { isToMove } from "../../client/game/seating.js";
import { Card } from "../../ui/Card.jsx";
import { tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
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
