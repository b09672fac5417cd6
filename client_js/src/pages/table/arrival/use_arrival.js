/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { Intent } from "../../../parts/options/intent.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { useEffect, useState } from "preact/hooks";
import { isHosting, seatOf } from "../../../client/game/seating.js";
import { storedName } from "../../../client/storage/identity.js";
import { sharer } from "../../../client/storage/sharers.js";
import { takeIntent } from "../../../parts/options/intent.js";
import { t } from "../../../ui/text/translate.js";
import { takeQuickSeat } from "./quick_seat.js";
import { goToRematch } from "./rematch.js";

const ownName = () => storedName.read() ?? t("sit.default_name");

/**
 * Seats this device's people where seats are held for them. Of several, one who had left the last
 * match stays out, unless they all had.
 * @param {Visit} visit
 */
async function takeHeldSeats({ table, locals, sit, send }) {
  const own = table.seats.flatMap((seat) => (seat && locals.includes(seat.player) ? seat : []));
  const gone = own.filter(({ player, away }) => away && sharer(player)?.away);
  const out = gone.length < own.length ? gone : [];
  for (const seat of own.filter((one) => one.away && !out.includes(one))) {
    const refusal = await sit(table.quick ? ownName() : seat.name, seat.player);
    if (refusal) return refusal;
  }
  for (const { player } of out) await send({ type: "leave" }, player);
  return null;
}

/** @param {Visit} visit */
function rollFirst({ send, latest }) {
  const turn = latest()?.turn;
  return turn && !turn.dice ? send({ type: "roll", count: 2, step: turn.step }) : null;
}

/**
 * @param {Visit} visit
 * @param {Intent} intent
 * @returns {Promise<Refusal | null>}
 */
async function settleIn(visit, { bot, start, roll, expected }) {
  const { table, you, sit, send, latest } = visit;
  // This rematch has been played already, so go on to its own rematch.
  if (table.phase === "finished" && start) await goToRematch(visit);
  if (table.phase !== "waiting") {
    return expected && seatOf(table, you) < 0
      ? { code: "wrong_phase", message: "", reason: null }
      : null;
  }
  const refusal = await takeHeldSeats(visit);
  if (refusal || !start) return refusal;
  const { host } = latest() ?? table;
  return (
    (seatOf(table, you) < 0 && (await sit(ownName()))) ||
    (bot && (await send({ type: "add_bot", level: bot, seat: 1 }, host))) ||
    (await send({ type: "start" }, host)) ||
    (roll ? rollFirst(visit) : null)
  );
}

/**
 * Takes the seats that are held for this device, and starts a match that has nobody to wait for.
 * @param {Visit} visit
 * @param {(refusal: Refusal | null) => void} report
 * @returns {boolean} Whether that is still going on.
 */
export function useArrival(visit, report) {
  const [intent] = useState(() => {
    const { table, locals } = visit;
    const asked = takeIntent(table.code);
    const nobodyElse = table.seats.every((s) => !s || s.bot || locals.includes(s.player));
    const wanted = asked.start || (table.seats.length === 1 && table.phase === "waiting");
    const start = wanted && nobodyElse && isHosting(visit) && table.phase !== "playing";
    return { ...asked, start };
  });
  const [busy, setBusy] = useState(Boolean(intent.start || intent.quick));
  useEffect(() => {
    const leaving = new AbortController();
    const { quick } = intent;
    (quick ? takeQuickSeat(visit, quick, leaving.signal) : settleIn(visit, intent)).then(
      (refusal) => {
        report(refusal);
        setBusy(false);
      },
    );
    return () => leaving.abort();
  }, []);
  return busy;
}
