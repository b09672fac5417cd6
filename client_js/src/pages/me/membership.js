// Signing people in to this browser and out of it, and making one person of two.
/** @import { Reply } from "../../client/api.js" */
/** @import { Me, Refusal } from "../../client/protocol.js" */
/** @import { Belongings } from "../../client/released.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { api } from "../../client/api.js";
import { keepPerson, noteMe, syncPeople } from "../../client/keeping.js";
import { bringIn } from "../../client/released.js";
import {
  choosePerson,
  currentPerson,
  dropPerson,
  isLooker,
  isSecret,
  newPerson,
  people,
  randomHex,
  setPeople,
  signInOf,
  signIns,
} from "../../client/storage/people.js";
import { Stored } from "../../client/storage/stored.js";
import { loadMe } from "../../parts/person/use_me.js";

/** A classroom's tablet has many people, and only its latest users can be who has just come. */
const MOST_ASKED_ABOUT = 3;

/**
 * Someone who has just signed in. `before` had this tab until then. `twin` is someone else here
 * who has played, and may be the same person.
 * @typedef {{person: LocalPerson, me: Me, isNewHere: boolean, before: LocalPerson,
 *   twin?: LocalPerson}} Arrival
 */

/** @type {Stored<string | null>} A key is spent on this secret even if the answer is lost. */
const unanswered = new Stored("signing_in", (value) => value === null || isSecret(value));

/** @param {Me} me */
const ownDevice = ({ devices }) => devices.find(({ current }) => current)?.device ?? "";

/**
 * @param {string} secret
 * @returns {Promise<Refusal | undefined>} None once the secret is nobody's, for whatever reason.
 */
async function signOut(secret) {
  const { answer: me, refusal: unread } = await api("GET /api/me", { secret });
  const refusal = me
    ? (await api("DELETE /api/me/devices/{device}", { secret, device: ownDevice(me) })).refusal
    : unread;
  return refusal?.code === "not_found" || refusal?.reason === "signed_out" ? undefined : refusal;
}

/**
 * @param {string} key
 * @returns {Promise<Reply<{secret: string, me: Me}>>}
 */
async function newDevice(key) {
  const earlier = unanswered.read();
  const secret = earlier ?? randomHex();
  unanswered.write(secret);
  const { answer: me, refusal } = await api("POST /api/me/devices", { secret, body: { key } });
  if (!refusal) return { answer: { secret, me } };
  const isTaken = refusal.code === "wrong_phase" || refusal.reason === "signed_out";
  if (!earlier || !isTaken) return { refusal };
  // The lost answer was to somebody else's key.
  await signOut(secret);
  unanswered.write(null);
  return newDevice(key);
}

/** @param {Pick<LocalPerson, "player" | "former">} person This browser's secrets for them. */
export const signInsOf = ({ player, former = [] }) =>
  signIns().filter((one) => one.player && [player, ...former].includes(one.player));

/**
 * Adds the key's person to this browser, unless they are here already.
 * @param {string} key
 * @param {Partial<LocalPerson>} [choices]
 * @returns {Promise<Reply<LocalPerson>>}
 */
async function addByKey(key, choices) {
  const { answer, refusal } = await newDevice(key);
  if (refusal) return { refusal };
  const { secret, me } = answer;
  const [known] = signInsOf(me);
  const stillSpare = known && known.secret !== secret && (await signOut(secret));
  if (stillSpare) return { refusal: stillSpare };
  const person = known ?? newPerson({ ...choices, secret });
  if (!known) setPeople([...signIns(), person]);
  noteMe(person.secret, me);
  unanswered.write(null);
  return { answer: signInOf(person.secret) ?? person };
}

/**
 * The secret in a file may still be in use on the device that saved it. This browser gets one of
 * its own, so that forgetting the person here doesn't sign them out there.
 * @param {LocalPerson} inFile
 * @returns {Promise<Reply<LocalPerson>>}
 */
async function addFromFile(inFile) {
  const [known] = signInsOf(inFile);
  if (known) return { answer: known };
  const { answer, refusal } = await api("POST /api/me/keys", { secret: inFile.secret, body: {} });
  return refusal ? { refusal } : addByKey(answer.key, inFile);
}

/** @param {LocalPerson[]} others The latest first. */
async function firstWithGames(others) {
  for (const other of others.filter(({ player }) => player).slice(0, MOST_ASKED_ABOUT)) {
    const { answer: me } = await loadMe(other);
    if (me && me.played + me.places.length + me.lobbies.length > 0) return other;
  }
}

/**
 * Gives this tab to whoever `add` adds. Only a mere looker makes way for them.
 * @param {() => Promise<Reply<LocalPerson>>} add
 * @returns {Promise<Reply<Arrival>>}
 */
async function arrive(add) {
  // Someone may be only in the cookie, or be listed under a secret that has been signed out.
  await syncPeople();
  const before = currentPerson();
  const earlier = [before, ...people().filter(({ secret }) => secret !== before.secret)];
  const added = await add();
  if (added.refusal) return added;
  const person = added.answer;
  const isNewHere = !person.isAside && !earlier.some(({ player }) => player === person.player);
  const mayBeTwin = isNewHere && !person.roster;
  const twin = mayBeTwin
    ? await firstWithGames(earlier.filter(({ roster }) => !roster))
    : undefined;
  await syncPeople();
  const { answer: me, refusal } = await loadMe(person);
  if (refusal) return { refusal };
  choosePerson({ ...(signInOf(person.secret) ?? person), isAside: undefined });
  if (isLooker(before) && before.secret !== person.secret) dropPerson(before.secret);
  return { answer: { person: currentPerson(), me, isNewHere, before, twin } };
}

/** @param {string} key */
export const signIn = (key) => arrive(() => addByKey(key));

/**
 * @param {string} key A card's.
 * @param {string} player Its holder, who needs no second device if they are here already.
 */
export const signInByCard = (key, player) =>
  arrive(async () => {
    const [known] = signInsOf({ player });
    return known ? { answer: known } : addByKey(key);
  });

/** @param {LocalPerson} teacher One who was put aside. */
export const comeBack = (teacher) => arrive(async () => ({ answer: teacher }));

/** @param {Belongings} belongings From a player's file. */
export const signInWith = (belongings) => arrive(() => bringIn(belongings, addFromFile));

/**
 * Signs these out, and takes them out of the storage and the cookie.
 * @param {LocalPerson[]} signedIn
 */
async function release(signedIn) {
  for (const { secret } of signedIn) {
    const refusal = await signOut(secret);
    if (refusal) return refusal;
    dropPerson(secret);
  }
  syncPeople();
}

/** @param {LocalPerson} person They stay on the server, and on their other devices. */
export const forget = (person) => release(signInsOf(person));

/** @param {LocalPerson} person One whose secrets the server now refuses. */
export function dropErased(person) {
  for (const { secret } of signInsOf(person)) dropPerson(secret);
  return syncPeople();
}

/**
 * Makes one person of two who are both here, with the name and picture of the first.
 * @param {LocalPerson} person
 * @param {LocalPerson} other
 * @returns {Promise<Refusal | void>}
 */
export async function join(person, other) {
  const kept = await keepPerson(other);
  if (kept.refusal) return kept.refusal;
  const body = { secret: other.secret };
  const { answer: me, refusal } = await api("POST /api/me/joins", { secret: person.secret, body });
  if (refusal) return refusal;
  // A secret that came by a key is only in this browser. A first one may be in a saved file too.
  const isFirst = [me.player, ...me.former].includes(ownDevice(me));
  const staying = isFirst ? person : other;
  for (const { secret } of [person, other]) noteMe(secret, me);
  choosePerson(signInOf(staying.secret) ?? staying);
  return release(signInsOf(me).filter(({ secret }) => secret !== staying.secret));
}
