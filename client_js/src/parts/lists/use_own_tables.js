/** @import { Table } from "../../client/protocol.js" */
import { useEffect, useState } from "preact/hooks";
import { request } from "../../client/connection/http.js";
import { onWaking } from "../../client/connection/waking.js";
import { belongsAt, isToMove } from "../../client/game/seating.js";
import { root } from "../../client/site.js";
import { forgetTable, ownTables } from "../../client/storage/own_tables.js";

// The list asks, since a socket would count as someone at the table. More tables ask less often.
const WAIT_FOR_EACH_TABLE_MS = 2000;

/** @typedef {{code: string, players: string[], table?: Table}} Entry */

/**
 * @param {Entry} entry
 * @returns {Promise<Entry>}
 */
async function lookUp({ code, players }) {
  const { answer, refusal } = await request(`${root}api/tables/${code}`);
  const table = answer?.table;
  const gone = table ? !belongsAt({ table, locals: players }) : refusal?.code === "not_found";
  if (gone) forgetTable(code);
  return { code, players, table };
}

/** @param {Entry} entry */
function canMoveOn({ table, players }) {
  if (table?.phase !== "playing") return table?.phase !== "finished";
  return table.turn_seconds > 0 || !players.some((player) => isToMove(table, player));
}

/** @param {Entry} entry */
const isRemembered = ({ code }) => ownTables().some((own) => own.code === code);

/** The tables that this browser belongs at, kept up to date while the page is in view. */
export function useOwnTables() {
  const [entries, setEntries] = useState(/** @type {Entry[]} */ ([]));
  useEffect(() => {
    let latest = 0;
    /** @type {number | undefined} */
    let timer;

    /** @param {Entry[]} known */
    async function refresh(known) {
      const round = ++latest;
      clearTimeout(timer);
      const all = await Promise.all(
        known.map((entry) => (canMoveOn(entry) ? lookUp(entry) : entry)),
      );
      if (round !== latest) return;
      const found = all.filter(isRemembered);
      setEntries(found);
      const wait = found.filter(canMoveOn).length * WAIT_FOR_EACH_TABLE_MS;
      if (wait) timer = setTimeout(() => document.hidden || refresh(found), wait);
    }

    refresh(ownTables());
    const stop = onWaking(() => refresh(ownTables()));
    return () => {
      latest++;
      clearTimeout(timer);
      stop();
    };
  }, []);

  /** @param {string} code */
  function hide(code) {
    forgetTable(code);
    setEntries(entries.filter(isRemembered));
  }

  return { entries, hide };
}
