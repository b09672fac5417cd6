/** @import { Visit } from "./use_table.js" */

import { setOut } from "../shell/navigation.js";
import { goToTable } from "./plans.js";
import { localSeats } from "./seating.js";

/**
 * Opens the rematch if nobody has yet, and takes everyone on this device there.
 * @param {Visit} visit
 */
export async function goToRematch(visit) {
  const { table, send, latest } = visit;
  const isStillWanted = setOut();
  if (!table.next) await send({ type: "rematch" }, table.host);
  const next = latest()?.next;
  if (!next || !isStillWanted()) return;
  goToTable(next, { start: true, expected: localSeats(visit).length > 0 });
}
