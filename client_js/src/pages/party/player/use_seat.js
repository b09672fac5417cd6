/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { LocalPerson } from "../../../client/storage/people.js" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { HomeLobby } from "../../../parts/lobby/home_lobby.jsx" */
/** @import { Who } from "./PlayerPage.jsx" */
import { useLayoutEffect, useState } from "preact/hooks";
import { playsAs } from "../../../client/game/seating.js";
import { entropyFor, noteCommitment } from "../../../client/storage/dice.js";
import { people, updatePerson } from "../../../client/storage/people.js";
import { waitingNumber } from "../../../parts/lobby/use_lobby.js";
import { sittersIn } from "../../../parts/party/sitters.js";
import { leaveParty } from "../../../parts/party/use_party.js";
import { adoptName, getReady, handTo, whyKeptOut } from "../../../parts/person/admission.js";
import { useAction } from "../../../ui/actions.jsx";
import { go } from "../../../ui/navigation.js";
import { t } from "../../../ui/text/translate.js";

/** @typedef {ReturnType<typeof useSeat>} Seating */

/** @param {Refusal | null} refusal */
function whyRefused(refusal) {
  if (refusal?.code === "table_full") return () => t("party.full");
  // The page already shows these from the party's view, and drops them when they no longer hold.
  if (!refusal || refusal.reason === "removed" || refusal.code === "wrong_phase") return null;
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
 * Frees the seats that others took on this device, or the room would wait for them in vain.
 * @param {string} code
 * @param {string} holder The secret of whoever has the device now.
 * @param {string} [spared] The player whose seat the holder is in.
 */
function leaveForOthers(code, holder, spared) {
  for (const one of people()) {
    const { secret, lastGame } = one;
    if (secret === holder || lastGame?.code !== code || lastGame.hasLeft) continue;
    updatePerson(secret, { lastGame: { code, hasLeft: true } });
    if (!playsAs(one, spared)) leaveParty(code, secret);
  }
}

/**
 * Seats this person without a tap if their name is settled, and takes them on to the next party.
 * @param {PartyVisit} visit
 * @param {Who} who
 * @param {HomeLobby} homeLobby
 */
export function useSeat(visit, { person, isAsking, isShared }, homeLobby) {
  const { party, me, you, status, kept_out, send } = visit;
  const { code, phase } = party;
  const { secret, lastGame } = person;
  const [cameBeforeNext] = useState(!party.next);
  const isWaiting = phase === "waiting";
  const own = me && sittersIn(me).find(({ player }) => player === you);
  // A partner who sits leaves the pair, so that is never done for them here.
  const isPartner = own !== me;
  const barrier = me ? null : barrierOf(visit, homeLobby);
  const hasCome = lastGame?.code === code;
  const hasLeft = hasCome && Boolean(lastGame.hasLeft);
  const isTyped = party.names === "typed" && !homeLobby.givesNames;
  const lacksName = isTyped && !me && !(hasCome && person.name);
  const noteLeft = (/** @type {boolean} */ hasLeft) =>
    updatePerson(secret, { lastGame: { code, hasLeft } });

  /** @param {LocalPerson} chosen They join as soon as they can, even if they had left. */
  function choose(chosen) {
    handTo(chosen);
    updatePerson(chosen.secret, { lastGame: { code } });
  }

  /**
   * @param {LocalPerson} sitter Someone other than `person` sits once the page is theirs.
   * @param {string} [typed]
   */
  async function sitAs(sitter, typed) {
    const isSame = sitter.secret === secret;
    const followsRemoval = !sitter.player && people().some((one) => one.removedFrom === code);
    const refusal =
      (isSame && me ? null : await whyKeptOut(sitter, homeLobby.hosted, followsRemoval)) ??
      (await getReady(sitter, typed));
    if (refusal || !isSame) return refusal ?? choose(sitter);
    // The salt is fixed at the start, so later entropy would be in no roll.
    const entropy = isWaiting && you ? entropyFor(party, you) : undefined;
    const name = typed ?? own?.name ?? (person.name || t("sit.default_name"));
    // Someone with no name yet is given an animal that few others have, and takes it as their own.
    const picture = person.name ? person.picture : undefined;
    const answer = await send({ type: "sit", name, entropy, picture });
    if (!answer) noteLeft(false);
    return whyRefused(answer);
  }
  const { run: sit, problem, dismiss } = useAction(() => sitAs(person), { typed: "name" });

  useLayoutEffect(() => void (isWaiting && noteCommitment(party)), [isWaiting]);
  useLayoutEffect(() => void (own && adoptName(secret, own)), [own?.name]);
  // A refusal must not outlast the barrier that caused it.
  useLayoutEffect(dismiss, [barrier]);
  useLayoutEffect(() => {
    const isRemoved = kept_out === "removed";
    if (isRemoved || person.removedFrom === code) {
      updatePerson(secret, { removedFrom: isRemoved ? code : undefined });
    }
  }, [kept_out]);

  const isTheirs = !isAsking && phase !== "finished";
  useLayoutEffect(() => {
    if (!isTheirs) return;
    leaveForOthers(code, secret, me?.player);
    if (me && !hasCome) noteLeft(false);
  }, [isTheirs]);

  // Someone whom the clock sent away comes back with their connection, or else by a tap.
  const isWilling = status === "live" && isTheirs && !hasLeft && !isPartner;
  // Only its lobby can say whether a ban on someone else here keeps this person out.
  const canJoin = !me && !lacksName && !barrier && !(isShared && homeLobby.isAwaited);
  const isSeatHeld = isWaiting && me?.away;
  useLayoutEffect(() => {
    if (isWilling && (canJoin || me?.away)) sit();
  }, [isWilling, canJoin, isSeatHeld]);

  /** @param {string} next */
  function moveOn(next) {
    updatePerson(secret, { lastGame: { code: next } });
    go(`p/${next}`);
  }
  const next = !hasLeft && !isAsking && (hasCome || cameBeforeNext) && party.next;
  useLayoutEffect(() => void (next && moveOn(next)), [next]);

  return {
    barrier,
    /** The lobby's host sees this number while the person waits to be let in. */
    number: waitingNumber(homeLobby.you ?? ""),
    needsName: lacksName && !homeLobby.isAwaited,
    hasLeft,
    /** They would be taken along if the host pressed "Again" now. */
    follows: hasCome && !hasLeft && !kept_out,
    own,
    isPartner,
    choose,
    sitAs,
    sit,
    problem,
    moveOn,
    leave() {
      noteLeft(true);
      send({ type: "leave" });
    },
  };
}
