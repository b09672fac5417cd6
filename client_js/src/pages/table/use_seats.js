/** @import { Refusal, Seat } from "../../client/protocol.js" */
/** @import { Intent } from "../../parts/options/intent.js" */
/** @import { Visit } from "./use_visit.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { seatOf } from "../../client/game/seating.js";
import { sharer } from "../../client/storage/guests.js";
import { storedName } from "../../client/storage/identity.js";
import { forgetTable, rememberTable } from "../../client/storage/places.js";
import { goToTable, takeIntent } from "../../parts/options/intent.js";
import { beginNavigation } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";

const QUICK_TRIES = 4;

const ownName = () => storedName.read() ?? t("sit.default_name");

/**
 * Gets this device's people into their seats, keeps them there, and remembers the way back.
 * @param {Visit} visit
 * @returns {boolean} Whether it is still doing what the last page asked for.
 */
export function useSeats(visit) {
  const { table, locals, gap, recent, leavers, report } = visit;
  const [intent] = useState(() => intentAt(visit));
  const [isArriving, setArriving] = useState(Boolean(intent.start || intent.quick));
  useEffect(() => {
    const seating = intent.quick ? takeQuickSeat(visit, intent.quick) : arrive(visit, intent);
    report(seating).then(() => setArriving(false));
  }, []);

  // A waiting table frees an offline device's seats, though the phone may only have been locked.
  const before = useRef({ gap, seats: /** @type {Seat[]} */ ([]) });
  useLayoutEffect(() => {
    const wasOffline =
      gap !== before.current.gap ||
      recent.updates.at(-1)?.events.some((e) => e.type === "left" && e.reason === "offline");
    const lost = before.current.seats.filter(
      ({ player }) =>
        seatOf(table, player) < 0 && !table.removed.includes(player) && !leavers.has(player),
    );
    const seats = visit.own.flatMap((index) => table.seats[index] ?? []);
    before.current = { gap, seats: seats.filter(({ away }) => !away) };
    if (wasOffline && lost.length) report(sitAgain(visit, lost));
  }, [table]);

  const isWorthReturning = (visit.isSeated || visit.isHosting) && table.phase !== "finished";
  useLayoutEffect(() => {
    if (isWorthReturning) rememberTable(table.code, locals);
    else forgetTable(table.code);
  }, [isWorthReturning, locals.join()]);
  return isArriving;
}

/**
 * Opens the rematch if nobody has yet, and takes everyone on this device there.
 * @param {Visit} visit
 */
export async function goToRematch(visit) {
  const isStillWanted = beginNavigation();
  if (!visit.table.next) await visit.send({ type: "rematch" }, visit.offers.whoMay("rematch"));
  const next = visit.latest()?.next;
  if (next && isStillWanted()) goToTable(next, { start: true, expected: visit.isSeated });
}

/**
 * A match starts unasked only if it has nobody to wait for.
 * @param {Visit} visit
 */
function intentAt({ table, locals, isHosting }) {
  const asked = takeIntent(table.code);
  const nobodyElse = table.seats.every((s) => !s || s.bot || locals.includes(s.player));
  const wanted = asked.start || (table.seats.length === 1 && table.phase === "waiting");
  return { ...asked, start: wanted && nobodyElse && isHosting && table.phase !== "playing" };
}

/**
 * @param {Visit} visit
 * @param {Intent} intent
 * @returns {Promise<Refusal | null>}
 */
async function arrive(visit, { bot, start, roll, expected }) {
  const { table, yourSeat, sit, ask, latest } = visit;
  // This rematch has been played already, so go on to its own rematch.
  if (table.phase === "finished" && start) await goToRematch(visit);
  if (table.phase !== "waiting") {
    return expected && !yourSeat ? { code: "wrong_phase", message: "" } : null;
  }
  const notSeated = await takeHeldSeats(visit);
  if (notSeated || !start) return notSeated;
  const { host } = latest() ?? table;
  const notStarted =
    (!yourSeat && (await sit(ownName()))) ||
    (bot && (await ask({ type: "add_bot", level: bot, seat: 1 }, host))) ||
    (await ask({ type: "start" }, host));
  const turn = latest()?.turn;
  if (notStarted || !roll || !turn || turn.dice) return notStarted;
  return ask({ type: "roll", count: 2, step: turn.step });
}

/**
 * Of several people on this device, one who had left the last match stays out, unless they all had.
 * @param {Visit} visit
 */
async function takeHeldSeats({ table, locals, sit, ask }) {
  const own = table.seats.flatMap((seat) => (seat && locals.includes(seat.player) ? seat : []));
  const gone = own.filter(({ player, away }) => away && sharer(player)?.away);
  const out = gone.length < own.length ? gone : [];
  for (const seat of own.filter((one) => one.away && !out.includes(one))) {
    const refusal = await sit(table.quick ? ownName() : seat.name, seat.player);
    if (refusal) return refusal;
  }
  for (const { player } of out) await ask({ type: "leave" }, player);
  return null;
}

/**
 * @param {Visit} visit
 * @param {Seat[]} lost
 */
async function sitAgain(visit, lost) {
  const { quick, lobby, phase } = visit.table;
  if (quick && lobby && !visit.isSeated) {
    const [name, ...companions] = lost.map((seat) => seat.name);
    return findQuickSeat(visit, { lobby, name, companions, tries: 0 });
  }
  for (const { name, player } of phase === "waiting" ? lost : []) {
    const refusal = await visit.addLocal(name, player);
    // Whoever is banned has a notice of their own, and the others keep their seats.
    if (refusal && refusal.reason !== "banned") return refusal;
  }
  return null;
}

/** @typedef {(visit: Visit, quick: Required<Intent>["quick"]) => Promise<Refusal | null>} QuickStep */

/** @type {QuickStep} Sits in the seat that is held here, or looks for another if it has gone. */
const takeQuickSeat = async (visit, quick) => {
  const refusal = await visit.sit(quick.name || t("sit.default_name"));
  if (!refusal && quick.name) storedName.write(quick.name);
  if (seatOf(visit.latest() ?? visit.table, visit.you) < 0) {
    return quick.tries + 1 < QUICK_TRIES ? findQuickSeat(visit, quick) : refusal;
  }
  for (const name of quick.companions ?? []) await visit.addLocal(name);
  return refusal;
};

/** @type {QuickStep} Has a seat held wherever the lobby's players are waiting, and goes there. */
const findQuickSeat = async (visit, last) => {
  const quick = { ...last, tries: last.tries + 1 };
  const isStillWanted = beginNavigation();
  const { answer, refusal } = await api("POST /api/lobbies/{name}/quick", { name: quick.lobby });
  if (refusal || !isStillWanted()) return refusal ?? null;
  if (answer.code === visit.table.code) return takeQuickSeat(visit, quick);
  goToTable(answer.code, { quick });
  return null;
};
