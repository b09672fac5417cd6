/** @import { Visit } from "./use_table.js" */

import { guestsAt, keepGuests } from "../storage/guests.js";
import { goToTable } from "./plans.js";
import { localSeats } from "./seating.js";

/**
 * Opens the rematch if nobody has yet, and takes everyone on this device there.
 * @param {Visit} visit
 */
export async function goToRematch(visit) {
  const { table, send, latest } = visit;
  if (!table.next) await send({ type: "rematch" }, table.host);
  const next = latest()?.next;
  if (!next) return;
  keepGuests(next, [...new Set([...guestsAt(table.code), ...guestsAt(next)])]);
  goToTable(next, { start: true, expected: localSeats(visit).length > 0 });
}
