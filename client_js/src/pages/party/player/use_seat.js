/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { HomeLobby } from "../../../parts/lobby/use_home_lobby.js" */
/** @import { People } from "./use_people.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { noteCommitment } from "../../../client/storage/commitments.js";
import { entropyFor } from "../../../client/storage/entropy.js";
import { playedParty } from "../../../client/storage/played_party.js";
import { t } from "../../../ui/text/translate.js";

/** @typedef {ReturnType<typeof useSeat>} Seating */

/**
 * Why someone without a seat can't take one, if they can't.
 * @param {PartyVisit} visit
 * @param {HomeLobby} homeLobby
 * @returns {"removed" | "banned" | "last_round" | "locked" | "lobby_locked" | null}
 */
function barrier({ outline, view: { party, kept_out, hosting } }, { keptOut }) {
  if (kept_out) return kept_out;
  if (keptOut === "banned") return "banned";
  if (party.round === outline.rules.rounds) return "last_round";
  if (outline.locked && !hosting) return "locked";
  return keptOut === "locked" ? "lobby_locked" : null;
}

/**
 * Seats this person without a tap wherever their name is known, and takes them on to the next party.
 * @param {PartyVisit} visit
 * @param {People} people
 * @param {HomeLobby} homeLobby
 */
export function useSeat(visit, { person, note, moveOn, isAsking }, homeLobby) {
  const { outline, view, status, send } = visit;
  const { me, party } = view;
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const [cameBeforeNext] = useState(!outline.next);
  const isWaiting = party.phase === "waiting";
  const barred = me ? null : barrier(visit, homeLobby);
  const lacksName = outline.names === "typed" && !homeLobby.givesNames && !person.name && !me;

  async function sit(name = me?.name ?? person.name ?? t("sit.default_name")) {
    // Entropy drawn after the start is in no salt.
    const entropy = isWaiting && view.you ? entropyFor(outline, view.you) : undefined;
    const answer = await send({ type: "sit", name, entropy });
    // The lock has its own sign, and its refusal must not outlast it.
    setRefusal(outline.locked ? null : answer);
    if (!answer && person.left) note({ left: false });
    return answer;
  }

  useLayoutEffect(() => void (isWaiting && noteCommitment(outline)), [isWaiting]);
  useLayoutEffect(() => void (me && note({ name: me.name, picture: me.picture })), [me?.name]);
  const hasSeat = Boolean(me) && party.phase !== "finished";
  useLayoutEffect(() => {
    if (hasSeat) playedParty.write(outline.code);
    else if (playedParty.read() === outline.code) playedParty.write(null);
  }, [hasSeat]);

  // Someone whom the clock sent away comes back with their connection, or else by a tap.
  const isWilling = status === "live" && !person.left && !isAsking && party.phase !== "finished";
  // A party's lock lets in those who had a seat, and only the server knows who they are.
  const canJoin = !me && !lacksName && (!barred || barred === "locked");
  const isHeld = isWaiting && me?.away;
  useLayoutEffect(
    () => void (isWilling && (canJoin || me?.away) && sit()),
    [isWilling, canJoin, isHeld, barred],
  );

  const follows = !person.movedOn && !person.left && !isAsking && (me || cameBeforeNext);
  const next = follows && outline.next;
  useLayoutEffect(() => void (next && moveOn(next)), [next]);

  return {
    barred,
    /** The player by whom the lobby's host knows this person, while they wait at the door. */
    knocker: homeLobby.you,
    needsName: lacksName && !homeLobby.isAwaited,
    /** The answer to the last `sit`. */
    refusal,
    sit,
    leave() {
      note({ left: true });
      send({ type: "leave" });
    },
  };
}
