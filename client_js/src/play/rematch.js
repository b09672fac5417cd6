/** @import { Visit } from "./use_table.js" */

import { goToTable } from "./plans.js";
import { localSeats } from "./seating.js";

/**
 * Opens the rematch if nobody has yet, and takes everyone on this device there.
 * @param {Visit} visit
 */
export async function goToRematch(visit) {
  const { table, send, latest } = visit;
  const from = location.href;
  if (!table.next) await send({ type: "rematch" }, table.host);
  const next = latest()?.next;
  // By the time of a slow answer, the person may be elsewhere, perhaps by their own second tap.
  if (!next || location.href !== from) return;
  goToTable(next, { start: true, expected: localSeats(visit).length > 0 });
}
