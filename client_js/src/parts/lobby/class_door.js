// How a tablet finds a class's door, and signs a child in at it.
/** @import { Reply } from "../../client/api.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { useEffect, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { noteMe, syncPeople } from "../../client/keeping.js";
import { lobbyPath } from "../../client/links.js";
import { doorPass, keepDoorPass } from "../../client/storage/door_passes.js";
import { newPerson, people, signInOf, usePeople } from "../../client/storage/people.js";
import { isTemporary, useApi, usePolled, useRetries } from "../../ui/loading.jsx";
import { addPerson } from "../person/admission.js";
import { clearOfTeachers } from "../person/teachers.js";

/** The page hears of a sign-out by a socket, which only those who are playing have. */
const OTHERS_EVERY_MS = 15_000;
/** A pass is void once the class has a new link or term, so an older one is asked for again. */
const PASS_FRESH_MS = 60_000;

/** @type {Map<string, number>} When this page was last given each lobby's pass. */
const passedAt = new Map();

/**
 * A class, and what this device came with: the lobby's `code`, or that of a `game` in it. A member
 * needs neither, and nor does a device that has been here before.
 * @typedef {{lobby: string, code?: string | null, game?: string}} Door
 */

/** @param {Door} door */
const requestAt = ({ lobby, code, game }) => ({
  name: lobby,
  headers: {
    "Shutbox-Door-Pass": doorPass(lobby) ?? "",
    "Shutbox-Lobby-Code": code ?? "",
    "Shutbox-Game-Code": game ?? "",
  },
});

/**
 * A whole school's tablets may be asking every few seconds, and looking up a secret is much of the
 * server's work for each. So it is sent only if nothing else opens the door.
 * @param {Door} door
 * @param {string} [member] The secret, unless it is the current person's.
 */
export async function loadAnimals(door, member) {
  /** @param {string} [secret] */
  const ask = (secret) => api("GET /api/lobbies/{name}/animals", { ...requestAt(door), secret });
  const asNobody = doorPass(door.lobby) || door.game ? await ask("") : null;
  const reply = asNobody && asNobody.refusal?.code !== "not_allowed" ? asNobody : await ask(member);
  if (reply.refusal) passedAt.delete(door.lobby);
  const { has_roster, door_pass } = reply.answer ?? {};
  if (has_roster && door_pass) {
    keepDoorPass(door.lobby, door_pass);
    passedAt.set(door.lobby, Date.now());
  }
  return reply;
}

/**
 * Adds a child to the people here, unless they are here already. It doesn't give them the tab.
 * @param {Door} door
 * @param {{player: string, secret: string}} body The same secret may be sent again.
 * @returns {Promise<Reply<LocalPerson>>}
 */
export async function tapIn(door, body) {
  await syncPeople();
  let person = people().find(({ player }) => player === body.player);
  if (!person) {
    const request = { ...requestAt(door), body };
    const { answer: me, refusal } = await api("POST /api/lobbies/{name}/taps", request);
    if (refusal) return { refusal };
    person = newPerson({ secret: body.secret });
    addPerson(person);
    noteMe(person.secret, me);
    await syncPeople();
  }
  // A game's code gets no pass, and a wrong tap may be undone at once.
  if (door.game) await loadAnimals({ lobby: door.lobby }, person.secret);
  return { answer: signInOf(person.secret) ?? person };
}

/**
 * Where a child goes on signing in: the party that their class is called to, or else its lobby.
 * @param {string} name The lobby's.
 * @param {string} [secret] The child's, unless they have this tab already.
 */
export async function classPath(name, secret) {
  const { answer } = await api("GET /api/lobbies/{name}", { name, secret });
  const called = answer?.parties.find(({ code, is_open }) => is_open && code === answer.call?.code);
  return called ? `p/${called.code}` : lobbyPath(name);
}

/**
 * For a child who has just been given the tab. The tablet will need a pass to the door when the
 * lesson is over, and only a member can get one.
 * @param {string} lobby
 */
export function readyTablet(lobby) {
  const isFresh = Date.now() - (passedAt.get(lobby) ?? 0) < PASS_FRESH_MS;
  return Promise.all([isFresh || loadAnimals({ lobby }), clearOfTeachers(lobby)]);
}

/**
 * Whether a page should show a class's door, in place of making its visitor a member. Until that is
 * known, and while it `isShown`, it `holds` the visitor back. For a pupil, it readies the tablet.
 * @param {string | null} lobby
 * @param {boolean} isComingIn False if the page would let nobody in, or knows that they belong.
 */
export function useClassDoor(lobby, isComingIn) {
  const { current, everyone } = usePeople();
  const { secret, roster } = current;
  const [isGuest, setGuest] = useState(false);
  const isPupil = lobby !== null && roster === lobby;
  const asks = lobby !== null && isComingIn && !isPupil && !isGuest;
  const sign = useApi("GET /api/lobbies/{name}/door", asks ? { name: lobby, secret } : null);
  const setback = isTemporary(sign.refusal) && sign.refusal;
  useRetries(setback, sign.retry);

  useEffect(() => void (isPupil && readyTablet(lobby)), [isPupil]);
  const isShared = isPupil && everyone.filter((one) => one.roster).length > 1;
  const sync = async () => ({ answer: (await syncPeople()) ?? true });
  usePolled(isShared && lobby, sync, { pause: () => OTHERS_EVERY_MS });

  const isShown = Boolean(sign.answer?.has_pupils) && sign.answer?.standing === "visitor";
  const isUnknown = asks && !sign.answer && (!sign.refusal || Boolean(setback));
  return { isShown, holds: isShown || isUnknown, comeAsGuest: () => setGuest(true) };
}
