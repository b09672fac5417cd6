/** @import { Visit } from "../../../parts/table/use_table.js" */
import { localSeats } from "../../../client/game/seating.js";
import { goToTable } from "../../../parts/options/intent.js";
import { whoMay } from "../../../parts/table/offers.js";
import { beginNavigation } from "../../../ui/navigation.js";

/**
 * Opens the rematch if nobody has yet, and takes everyone on this device there.
 * @param {Visit} visit
 */
export async function goToRematch(visit) {
  const { table, send, latest } = visit;
  const isStillWanted = beginNavigation();
  if (!table.next) await send({ type: "rematch" }, whoMay(visit, "rematch"));
  const next = latest()?.next;
  if (!next || !isStillWanted()) return;
  goToTable(next, { start: true, expected: localSeats(visit).length > 0 });
}
