/** @import { TableState } from "../connection/table_connection.js" */
/** @import { Command, Refusal, Table } from "../protocol.js" */
/** @import { Scene } from "./scenes.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { NOT_CONNECTED, TableConnection } from "../connection/table_connection.js";
import { socketUrl } from "../site.js";
import { entropyFor } from "../storage/entropy.js";
import { Pacer } from "./pacer.js";
import { isToMove } from "./seating.js";

const REDUCED_MOTION_PACE = 0.4;
/** With this much time for a move, the full pace costs a player little of it. */
const AMPLE_SECONDS = 60;

/**
 * @typedef {object} Actions
 * @property {(command: Command) => Promise<Refusal | null>} send
 * @property {(name: string) => Promise<Refusal | null>} sit
 * @property {() => void} skip Stop telling what happened, and show the present.
 * @property {() => number} now The server's time.
 *
 * @typedef {TableState & Actions & {table: Table, scene: Scene}} Visit
 *   One person at one table. `table` is the latest, and `scene` is what to draw.
 */

/** @param {TableState} state */
function paceFor({ table, you }) {
  if (document.hidden) return 0;
  const motion = matchMedia("(prefers-reduced-motion: reduce)").matches ? REDUCED_MOTION_PACE : 1;
  const onTheClock = table?.turn_seconds && isToMove(table, you);
  return onTheClock ? Math.min(motion, table.turn_seconds / AMPLE_SECONDS) : motion;
}

/**
 * @param {string} code
 * @param {string} secret
 * @returns {TableState & Actions & {scene: Scene | null}}
 */
export function useTable(code, secret) {
  const [state, setState] = useState(NOT_CONNECTED);
  const [scene, setScene] = useState(/** @type {Scene | null} */ (null));

  const { connection, pacer } = useMemo(() => {
    /** @type {Pacer} */
    const pacer = new Pacer(setScene, () => paceFor(connection.state));
    const connection = new TableConnection(socketUrl(`ws/tables/${code}`), secret, {
      changed: setState,
      moved: (table, events) => pacer.add(table, events),
    });
    return { connection, pacer };
  }, [code, secret]);

  useEffect(() => {
    const check = () => document.hidden || connection.check();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    return () => {
      document.removeEventListener("visibilitychange", check);
      removeEventListener("online", check);
      connection.close();
      pacer.stop();
    };
  }, [connection, pacer]);

  /** @param {Command} command */
  function send(command) {
    pacer.release();
    return connection.send(command);
  }

  /** @param {string} name */
  function sit(name) {
    const { table, you } = connection.state;
    // Entropy drawn after the start is in no salt, and would later look like a failed check.
    const entropy = table?.phase === "waiting" && you ? entropyFor(table, you) : undefined;
    return send({ type: "sit", name, entropy });
  }

  return { ...state, scene, send, sit, skip: () => pacer.skip(), now: () => connection.now() };
}
