/** @import { Table } from "../protocol.js" */

import { useEffect, useState } from "preact/hooks";
import { request } from "../connection/http.js";
import { onWaking } from "../connection/waking.js";
import { spacedCode } from "../links.js";
import { TableRow } from "../lobby/TableRow.jsx";
import { belongsAt, isToMove } from "../play/seating.js";
import { root } from "../site.js";
import { forgetTable, ownTables } from "../storage/own_tables.js";
import { tableTitle } from "../text/names.js";
import { t } from "../text/translate.js";

/** @typedef {{code: string, players: string[], table?: Table}} Entry */

/** @returns {Promise<Entry[]>} */
async function lookUp() {
  const entries = await Promise.all(
    ownTables().map(async ({ code, players }) => {
      const { answer, refusal } = await request(`${root}api/tables/${code}`);
      const table = answer?.table;
      const gone = table ? !belongsAt({ table, locals: players }) : refusal?.code === "not_found";
      if (gone) forgetTable(code);
      return gone ? [] : [{ code, players, table }];
    }),
  );
  return entries.flat();
}

/** @param {Entry} entry */
function standing({ table, players }) {
  if (!table) return t("own.unknown");
  if (players.some((player) => isToMove(table, player))) return <mark>{t("turn.yours")}</mark>;
  return t(`own.${table.phase}`);
}

export function OwnTables() {
  const [entries, setEntries] = useState(/** @type {Entry[]} */ ([]));
  useEffect(() => {
    const refresh = () => lookUp().then(setEntries);
    refresh();
    return onWaking(refresh);
  }, []);
  if (entries.length === 0) return null;

  /** @param {string} code */
  function hide(code) {
    forgetTable(code);
    setEntries(entries.filter((entry) => entry.code !== code));
  }

  return (
    <section class="card" aria-label={t("own.heading")}>
      <h2>{t("own.heading")}</h2>
      <ul class="table-rows">
        {entries.map((entry) => (
          <TableRow
            key={entry.code}
            code={entry.code}
            title={entry.table ? tableTitle(entry.table) : spacedCode(entry.code)}
            table={entry.table}
            status={standing(entry)}
            action={t("own.return")}
          >
            <button
              type="button"
              class="button quiet"
              aria-label={t("own.hide")}
              title={t("own.hide")}
              onClick={() => hide(entry.code)}
            >
              ×
            </button>
          </TableRow>
        ))}
      </ul>
    </section>
  );
}
