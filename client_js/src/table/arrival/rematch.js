/** @import { Visit } from "../visit/use_table.js" */
import { localSeats } from "../../game/seating.js";
import { goToTable } from "../../joining/plans.js";
import { beginNavigation } from "../../ui/navigation.js";
import { whoMay } from "../visit/offers.js";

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
