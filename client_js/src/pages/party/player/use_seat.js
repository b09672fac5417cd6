/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { HomeLobby } from "../../../parts/lobby/home_lobby.jsx" */
/** @import { People } from "./use_people.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { entropyFor, noteCommitment } from "../../../client/storage/dice.js";
import { playedParty } from "../../../client/storage/places.js";
import { waitingNumber } from "../../../parts/lobby/use_lobby.js";
import { useAction } from "../../../ui/actions.jsx";
import { t } from "../../../ui/text/translate.js";

/** @typedef {ReturnType<typeof useSeat>} Seating */

/** @param {Refusal | null} refusal */
function whyRefused(refusal) {
  if (refusal?.code === "table_full") return t("party.full");
  // The page already shows these from the party's view, and drops them when they no longer hold.
  if (!refusal || refusal.reason === "removed" || refusal.code === "wrong_phase") return "";
  return refusal;
}

/**
 * Why the party, or its lobby, keeps someone from taking a seat.
 * @param {PartyVisit} visit
 * @param {HomeLobby} homeLobby
 */
function barrierOf({ kept_out, barrier }, { keptOut }) {
  if (keptOut === "banned") return kept_out ?? "banned";
  return (
    kept_out ?? barrier ?? (keptOut === "locked" ? /** @type {const} */ ("lobby_locked") : null)
  );
}

/**
 * Seats this person without a tap if their name is known, and takes them on to the next party.
 * @param {PartyVisit} visit
 * @param {People} people
 * @param {HomeLobby} homeLobby
 */
export function useSeat(visit, { person, update, moveOn, isAsking }, homeLobby) {
  const { party, me, you, status, send } = visit;
  const [cameBeforeNext] = useState(!party.next);
  const isWaiting = party.phase === "waiting";
  const barrier = me ? null : barrierOf(visit, homeLobby);
  const lacksName = party.names === "typed" && !homeLobby.givesNames && !person.name && !me;
  const knownName = me?.name ?? person.name ?? t("sit.default_name");

  /** @param {string} name */
  async function sitAs(name) {
    // The salt is fixed at the start, so later entropy would be in no roll.
    const entropy = isWaiting && you ? entropyFor(party, you) : undefined;
    const answer = await send({ type: "sit", name, entropy });
    if (!answer && person.left) update({ left: false });
    return whyRefused(answer);
  }
  const { run: sit, problem, dismiss } = useAction(() => sitAs(knownName), { typed: "name" });

  useLayoutEffect(() => void (isWaiting && noteCommitment(party)), [isWaiting]);
  useLayoutEffect(() => void (me && update({ name: me.name, picture: me.picture })), [me?.name]);
  // A refusal must not outlast the barrier that caused it.
  useLayoutEffect(dismiss, [barrier]);
  const hasSeat = Boolean(me) && party.phase !== "finished";
  useLayoutEffect(() => {
    if (hasSeat) playedParty.write(party.code);
    else if (playedParty.read() === party.code) playedParty.write(null);
  }, [hasSeat]);

  // Someone whom the clock sent away comes back with their connection, or else by a tap.
  const isWilling = status === "live" && !person.left && !isAsking && party.phase !== "finished";
  const canJoin = !me && !lacksName && !barrier;
  const isSeatHeld = isWaiting && me?.away;
  useLayoutEffect(() => {
    if (isWilling && (canJoin || me?.away)) sit();
  }, [isWilling, canJoin, isSeatHeld]);

  const follows = !person.movedOn && !person.left && !isAsking && (me || cameBeforeNext);
  const next = follows && party.next;
  useLayoutEffect(() => void (next && moveOn(next)), [next]);

  return {
    barrier,
    /** The lobby's host sees this number while the person waits to be let in. */
    number: waitingNumber(homeLobby.you ?? ""),
    needsName: lacksName && !homeLobby.isAwaited,
    sitAs,
    sit,
    problem,
    leave() {
      update({ left: true });
      send({ type: "leave" });
    },
  };
}
