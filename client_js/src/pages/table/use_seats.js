/** @import { Refusal, Seat } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
/** @import { Intent } from "../../parts/options/intent.js" */
/** @import { Visit } from "./use_visit.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { playsAs, seatOf } from "../../client/game/seating.js";
import { people, signInOf } from "../../client/storage/people.js";
import { stopExpectingRoll } from "../../parts/options/first_roll.js";
import { goToTable, takeIntent } from "../../parts/options/intent.js";
import { adoptLobbysName, getReady, whyKeptOut } from "../../parts/person/admission.js";
import { beginNavigation } from "../../ui/navigation.js";
import { madeUpName } from "../../ui/text/made_up_names.js";
import { t } from "../../ui/text/translate.js";

const QUICK_TRIES = 4;
const FIRST_STEP = 1;

/**
 * Gets this device's people into their seats, and keeps them there.
 * @param {Visit} visit
 * @returns {boolean} Whether it is still doing what the last page asked for.
 */
export function useSeats(visit) {
  const { table, secrets, gap, recent, leavers, report } = visit;
  const [intent] = useState(() => intentAt(visit));
  const [isArriving, setArriving] = useState(Boolean(intent.start || intent.quick));
  // Not a plain effect, which would wait for the next frame.
  useLayoutEffect(() => {
    const seating = intent.quick ? takeQuickSeat(visit, intent.quick) : arrive(visit, intent);
    report(seating).then(() => {
      setArriving(false);
      stopExpectingRoll();
    });
  }, []);

  // A waiting table frees an offline device's seats, though the phone may only have been locked.
  const before = useRef({ gap, secrets, seats: /** @type {Seat[]} */ ([]) });
  useLayoutEffect(() => {
    const wasOffline =
      gap !== before.current.gap ||
      recent.updates.at(-1)?.events.some((e) => e.type === "left" && e.reason === "offline");
    const lost = before.current.seats
      .map(({ player }) => player)
      .filter((one) => seatOf(table, one) < 0 && !table.removed.includes(one) && !leavers.has(one))
      .flatMap((player) => before.current.secrets.get(player) ?? []);
    const seats = visit.own.flatMap((index) => table.seats[index] ?? []);
    before.current = { gap, secrets, seats: seats.filter(({ away }) => !away) };
    if (wasOffline && lost.length) report(sitAgain(visit, lost));
  }, [table]);

  const givingLobby = visit.homeLobby.givesNames && visit.homeLobby.hosted;
  const sitters = [...secrets.values()].filter((one) => one && visit.seatFor(one)?.away === false);
  useEffect(() => {
    for (const secret of sitters) if (secret && givingLobby) adoptLobbysName(secret, givingLobby);
  }, [givingLobby, sitters.join()]);
  return isArriving;
}

/**
 * Seats one of this device's people, or someone new to it.
 * @param {Visit} visit
 * @param {LocalPerson} person
 * @param {string} [typed] A name that they have just given.
 * @returns {Promise<Refusal | null>}
 */
export async function takeSeat({ table, homeLobby, seatFor, sit }, person, typed) {
  const held = seatFor(person.secret);
  const isRemoved = (/** @type {LocalPerson} */ one) => table.removed.some((p) => playsAs(one, p));
  const isNew = !isRemoved(person) && person.lastGame?.code !== table.code;
  const followsRemoval = isNew && people().some(isRemoved);
  // A new name goes to the table first, since Start may be pressed in the very next moment.
  if (typed && held && !held.away) {
    return (await sit(person.secret, typed)) ?? getReady(person, typed);
  }
  const name = typed ?? (table.quick ? undefined : held?.name) ?? person.name;
  // Strangers will see a name at a listed table, and nobody sees that of someone who plays alone.
  const unlessNamed = table.lobby ? madeUpName(person.picture) : t("sit.default_name");
  return (
    (held ? null : await whyKeptOut(person, homeLobby.hosted, followsRemoval)) ??
    (await getReady(person, typed)) ??
    (await sit(person.secret, name || unlessNamed))
  );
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
  const { table, yourSeat, ask, latest } = visit;
  // This rematch has been played already, so go on to its own rematch.
  if (table.phase === "finished" && start) await goToRematch(visit);
  if (table.phase !== "waiting") {
    return expected && !yourSeat ? { code: "wrong_phase", message: "" } : null;
  }
  const notSeated = await takeHeldSeats(visit);
  if (notSeated || !start) return notSeated;
  const { host } = latest() ?? table;
  const isAlone = table.seats.length === 1 && !table.lobby && host === visit.holder;
  if (isAlone && !yourSeat) return startAlone(visit, roll);
  return (
    (!yourSeat && (await takeSeat(visit, visit.person))) ||
    (bot && (await ask({ type: "add_bot", level: bot, seat: 1 }, host))) ||
    (await ask({ type: "start" }, host))
  );
}

/**
 * A socket's commands are carried out in order, so these go together and cost one round trip.
 * @param {Visit} visit
 * @param {boolean} [rolls]
 */
async function startAlone({ person, holder, sit, ask }, rolls) {
  const notReady = await getReady(person);
  if (notReady) return notReady;
  const refusals = await Promise.all([
    sit(person.secret, person.name || t("sit.default_name")),
    ask({ type: "start" }, holder),
    rolls ? ask({ type: "roll", count: 2, step: FIRST_STEP }, holder) : null,
  ]);
  return refusals.find(Boolean) ?? null;
}

/**
 * Of several people on this device, one who chose to leave the last match stays out, unless they
 * all did. One whom the clock sent away made no such choice.
 * @param {Visit} visit
 */
async function takeHeldSeats(visit) {
  const own = visit.table.seats.flatMap((seat) => {
    const person = seat && signInOf(visit.secrets.get(seat.player) ?? "");
    return person ? { ...seat, person } : [];
  });
  const gone = own.filter(({ away, person }) => away && person.lastGame?.hasLeft);
  const out = gone.length < own.length ? gone : [];
  for (const { person } of own.filter((one) => one.away && !out.includes(one))) {
    const refusal = await takeSeat(visit, person);
    if (refusal) return refusal;
  }
  for (const { player } of out) await visit.ask({ type: "leave" }, player);
  return null;
}

/**
 * @param {Visit} visit
 * @param {string[]} secrets
 */
async function sitAgain(visit, secrets) {
  const { quick, lobby, phase } = visit.table;
  if (quick && lobby && !visit.isSeated) return findQuickSeat(visit, { lobby, secrets, tries: 0 });
  for (const person of phase === "waiting" ? peopleWith(secrets) : []) {
    const refusal = await takeSeat(visit, person);
    // Whoever is banned has a notice of their own, and the others keep their seats.
    if (refusal && refusal.reason !== "banned") return refusal;
  }
  return null;
}

/** @param {string[]} secrets */
const peopleWith = (secrets) => secrets.flatMap((secret) => signInOf(secret) ?? []);

/** @typedef {(visit: Visit, quick: Required<Intent>["quick"]) => Promise<Refusal | null>} QuickStep */

/** @type {QuickStep} Sits in the seat that is held here, or looks for another if it has gone. */
const takeQuickSeat = async (visit, quick) => {
  const [first = visit.person, ...companions] = peopleWith(quick.secrets ?? []);
  const refusal = await takeSeat(visit, first);
  if (!visit.seatFor(first.secret)) {
    return quick.tries + 1 < QUICK_TRIES ? findQuickSeat(visit, quick) : refusal;
  }
  for (const person of companions) await takeSeat(visit, person);
  return refusal;
};

/** @type {QuickStep} Has a seat held wherever the lobby's players are waiting, and goes there. */
const findQuickSeat = async (visit, last) => {
  const quick = { ...last, tries: last.tries + 1 };
  const isStillWanted = beginNavigation();
  const request = { name: quick.lobby, secret: quick.secrets?.[0] };
  const { answer, refusal } = await api("POST /api/lobbies/{name}/quick", request);
  if (refusal || !isStillWanted()) return refusal ?? null;
  if (answer.code === visit.table.code) return takeQuickSeat(visit, quick);
  goToTable(answer.code, { quick });
  return null;
};
