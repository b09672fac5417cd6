// Two people on this device who share a seat. The page speaks as the seat's player, for both.
/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { LocalPerson } from "../../../client/storage/people.js" */
/** @import { HomeLobby } from "../../../parts/lobby/home_lobby.jsx" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { Who } from "./PlayerPage.jsx" */
/** @import { Seating } from "./use_seat.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { playsAs } from "../../../client/game/seating.js";
import { people, updatePerson } from "../../../client/storage/people.js";
import { useLobby } from "../../../parts/lobby/use_lobby.js";
import { sittersIn } from "../../../parts/party/sitters.js";
import { adoptName, whyKeptOut } from "../../../parts/person/admission.js";
import { useAction } from "../../../ui/actions.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * @typedef {ReturnType<typeof usePair>} Pairing
 * @typedef {{partner: LocalPerson | null} | null} PairRequest Whom the person has asked to play
 *   with, or that they would play alone. It waits until they have a seat.
 */

/** @param {string | undefined} player */
const onThisDevice = (player) => people().find((one) => playsAs(one, player));

/** @type {(refusal: Refusal, partner: LocalPerson) => string} */
function whyRefused({ code, reason }, { name }) {
  if (code === "table_full") return t("party.full");
  if (code === "wrong_phase" || reason === "both_played") return t("pair.too_late");
  return t("pair.refused", { name: name || t("sit.default_name") });
}

/**
 * @param {PartyVisit} visit
 * @param {{who: Who, seating: Seating, homeLobby: HomeLobby,
 *   requestState: [PairRequest, (request: PairRequest) => void]}} page The request must outlast a
 *   change of person.
 */
export function usePair(visit, { who, seating, homeLobby, requestState: [request, setRequest] }) {
  const { party, me, you, kept_out, send } = visit;
  const { person, isAsking } = who;
  const other = me && sittersIn(me).find(({ player }) => player !== you);
  const isPartner = Boolean(me && me.player !== you);
  const mate = onThisDevice(other?.player);
  const isSettled = !isAsking && party.phase !== "finished";
  const [isAtDoor, setAtDoor] = useState(false);

  // With a socket of their own, the desk sees that they are here, and the page hears of a sign-out.
  useLobby(mate ? homeLobby.hosted : null, { game: party.code }, { as: mate });

  /** @param {LocalPerson | null} partner */
  async function ask(partner) {
    if (!partner) {
      // The seat stays with the device that it has been played on.
      if (isPartner && !mate && person.pairedWith !== other?.player) await seating.sit();
      else await send({ type: "pair", partner_secret: null });
      return setRequest(null);
    }
    const name = partner.name || t("sit.default_name");
    const picture = partner.name ? partner.picture : undefined;
    const refusal =
      (await whyKeptOut(partner, homeLobby.hosted)) ??
      (await send({ type: "pair", partner_secret: partner.secret, name, picture }));
    setRequest(null);
    return refusal && (() => whyRefused(refusal, partner));
  }
  const { run, busy, problem, dismiss } = useAction(ask, { overlaps: true });

  /** @param {LocalPerson} chosen */
  function playAlone(chosen) {
    seating.choose(chosen);
    setRequest(party.phase === "finished" ? null : { partner: null });
  }

  // A partner who arrives without the other has moved to a device of their own.
  useLayoutEffect(() => {
    if (isPartner && !mate && person.lastGame?.code !== party.code) setRequest({ partner: null });
  }, []);
  const isDue = isSettled && Boolean(me);
  useLayoutEffect(() => {
    if (!request || !isDue) return;
    if (request.partner || other) run(request.partner);
    else setRequest(null);
  }, [request, isDue]);

  const isSignedOut = Boolean(other && !mate && person.pairedWith === other.player);
  useLayoutEffect(() => void (isSignedOut && playAlone(person)), [isSignedOut]);

  // Only this note tells a partner who was signed out here from one who is on another device.
  useLayoutEffect(() => {
    if (!me || (other && !mate)) return;
    for (const { secret, pairedWith } of people()) {
      if (secret === person.secret) updatePerson(secret, { pairedWith: other?.player });
      else if (secret === mate?.secret) updatePerson(secret, { pairedWith: you ?? undefined });
      else if (pairedWith === you) updatePerson(secret, { pairedWith: undefined });
    }
    if (mate && other) adoptName(mate.secret, other);
  }, [Boolean(me), other?.player, mate?.secret]);

  /** The other of the pair, if it is now they who hold the seat that is played here. */
  function heir() {
    if (mate) return isPartner ? mate : undefined;
    const hasGone = other || kept_out || seating.barrier === "lobby_locked";
    return hasGone ? onThisDevice(person.pairedWith) : undefined;
  }
  const next = isSettled && !request ? heir() : undefined;
  useLayoutEffect(() => {
    if (!next) return;
    if (!mate)
      for (const { secret } of [person, next]) updatePerson(secret, { pairedWith: undefined });
    seating.choose(next);
  }, [next?.secret]);

  // A pupil is offered only a classmate.
  const others = people().filter(
    ({ secret, player, roster }) =>
      player && secret !== person.secret && (!person.roster || roster === person.roster),
  );
  return {
    /** Whom to offer as a partner: the one who is, or else whoever had this device last. */
    offered: party.phase === "finished" ? undefined : (mate ?? others[0]),
    /** The class at whose door another child can sign in. */
    lobby: party.phase !== "finished" && person.roster === party.lobby ? party.lobby : null,
    isAtDoor,
    setAtDoor,
    busy,
    problem,
    dismiss,
    /** @param {LocalPerson} partner */
    playWith(partner) {
      seating.choose(person);
      setRequest({ partner });
    },
    playAlone,
  };
}
