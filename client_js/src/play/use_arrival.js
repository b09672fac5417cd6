/** @import { Refusal } from "../protocol.js" */
/** @import { Plan } from "./plans.js" */
/** @import { Visit } from "./use_table.js" */

import { useEffect, useState } from "preact/hooks";
import { storedName } from "../storage/identity.js";
import { t } from "../text/translate.js";
import { goToTable, holdQuickSeat, takePlan } from "./plans.js";
import { goToRematch } from "./rematch.js";
import { isHosting, seatOf } from "./seating.js";

const QUICK_TRIES = 4;

const ownName = () => storedName.read() ?? t("sit.default_name");

/**
 * @param {Visit} visit
 * @param {NonNullable<Plan["quick"]>} quick
 * @param {AbortSignal} left
 * @returns {Promise<Refusal | null>}
 */
async function takeQuickSeat({ table, you, sit, latest }, { lobby, name, tries }, left) {
  for (let tried = tries + 1; ; tried++) {
    const refusal = await sit(name);
    if (!refusal) storedName.write(name);
    if (seatOf(latest() ?? table, you) >= 0 || tried >= QUICK_TRIES) return refusal;
    const held = await holdQuickSeat(lobby);
    if (held.refusal || left.aborted) return held.refusal ?? null;
    if (held.answer.code !== table.code) {
      goToTable(held.answer.code, { quick: { lobby, name, tries: tried } });
      return null;
    }
  }
}

/**
 * @param {Visit} visit
 * @param {Plan} plan
 * @returns {Promise<Refusal | null>}
 */
async function settleIn(visit, { bot, start, expected }) {
  const { table, locals, you, sit, send } = visit;
  // Another go that has been played already leads on to one that has not.
  if (table.phase === "finished" && start) await goToRematch(visit);
  if (table.phase !== "waiting") {
    return expected && seatOf(table, you) < 0 ? { code: "wrong_phase", message: "" } : null;
  }
  for (const seat of table.seats) {
    if (!seat?.away || !locals.includes(seat.player)) continue;
    const refusal = await sit(table.quick ? ownName() : seat.name, seat.player);
    if (refusal) return refusal;
  }
  if (!start) return null;
  return (
    (seatOf(table, you) < 0 && (await sit(ownName()))) ||
    (bot && (await send({ type: "add_bot", level: bot, seat: 1 }, table.host))) ||
    send({ type: "start" }, table.host)
  );
}

/**
 * Takes the seats that are held for this device, and starts a match that has nobody to wait for.
 * @param {Visit} visit
 * @param {(refusal: Refusal | null) => void} report
 * @returns {boolean} Whether that is still going on.
 */
export function useArrival(visit, report) {
  const [plan] = useState(() => {
    const { table, locals } = visit;
    const asked = takePlan(table.code);
    const nobodyElse = table.seats.every((s) => !s || s.bot || locals.includes(s.player));
    const wanted = asked.start || (table.seats.length === 1 && table.phase === "waiting");
    const start = wanted && nobodyElse && isHosting(visit) && table.phase !== "playing";
    return { ...asked, start };
  });
  const [busy, setBusy] = useState(Boolean(plan.start || plan.quick));
  useEffect(() => {
    const leaving = new AbortController();
    const { quick } = plan;
    (quick ? takeQuickSeat(visit, quick, leaving.signal) : settleIn(visit, plan)).then(
      (refusal) => {
        report(refusal);
        setBusy(false);
      },
    );
    return () => leaving.abort();
  }, []);
  return busy;
}
