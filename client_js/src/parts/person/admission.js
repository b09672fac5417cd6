// What must be so before one of this device's people sits down, or joins a lobby.
/** @import { Refusal } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { api } from "../../client/api.js";
import { keepPerson } from "../../client/keeping.js";
import {
  choosePerson,
  people,
  setPeople,
  signInOf,
  signIns,
  updatePerson,
} from "../../client/storage/people.js";

/**
 * @param {string} name A hosted lobby's.
 * @param {string} secret
 */
export const askDoor = (name, secret) => api("GET /api/lobbies/{name}/door", { name, secret });

/** @type {(reason: string) => Refusal} */
const keptOut = (reason) => ({ code: "not_allowed", message: "", reason });

/**
 * The server can't tell who shares a device, so "Someone new" would be a way round a ban or a
 * removal. The page keeps newcomers out itself, but never those who are the lobby's members already.
 * @param {LocalPerson} person
 * @param {string | null} lobby A hosted one.
 * @param {boolean} [followsRemoval] They are new at a game that has removed someone on this device.
 */
export async function whyKeptOut({ secret }, lobby, followsRemoval) {
  const others = people().filter((one) => one.secret !== secret);
  if (lobby && others.length) {
    if ((await askDoor(lobby, secret)).answer?.standing !== "visitor") return null;
    const signs = await Promise.all(others.map((one) => askDoor(lobby, one.secret)));
    if (signs.some(({ answer }) => answer?.standing === "banned")) return keptOut("shared_ban");
  }
  return followsRemoval ? keptOut("shared_removal") : null;
}

/** @param {LocalPerson} person They join the people here if they are new, but don't get the tab. */
export function addPerson(person) {
  // A full list loses its last, who is whoever played longest ago.
  const [first, ...rest] = signIns();
  if (!signInOf(person.secret)) setPeople([first, person, ...rest]);
}

/**
 * Has the server keep someone who is about to play, and adds them to the people here if need be.
 * @param {LocalPerson} person
 * @param {string} [typed] A name that they have given, which is theirs from now on, unless a
 *   roster has named them.
 * @returns {Promise<Refusal | null>} Only what stops them. A server that fails is asked again later.
 */
export async function getReady(person, typed) {
  addPerson(person);
  const isRenamed = typed && typed !== signInOf(person.secret)?.name && !person.roster;
  const choices = isRenamed ? { name: typed } : undefined;
  const { refusal } = await keepPerson(person, choices);
  if (refusal?.code === "bad_message" || refusal?.code === "stale") return refusal;
  if (refusal && choices) updatePerson(person.secret, choices);
  return null;
}

/**
 * Gives this tab to someone, as `getReady` has left them.
 * @param {LocalPerson} person
 */
export const handTo = (person) => choosePerson(signInOf(person.secret) ?? person);

/**
 * Someone with no name takes the first that is made up for them, and its picture. A child who can't
 * read then finds the same animal in "Who is playing?".
 * @param {string} secret
 * @param {{name?: string | null, picture?: LocalPerson["picture"] | null}} [given]
 */
export async function adoptName(secret, { name, picture } = {}) {
  if (!name || !picture || signInOf(secret)?.name !== "") return;
  updatePerson(secret, { name, picture });
  await keepPerson({ secret }, { name, picture });
}

/**
 * @param {string} secret One of the lobby's members.
 * @param {string} lobby
 */
export async function adoptLobbysName(secret, lobby) {
  if (!signInOf(secret)?.name) await adoptName(secret, (await askDoor(lobby, secret)).answer);
}
