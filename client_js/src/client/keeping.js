// Keeps this browser's people in step with the server.
/** @import { Reply } from "./api.js" */
/** @import { BrowserPeople, Me, MeChoices } from "./protocol.js" */
/** @import { LocalPerson } from "./storage/people.js" */
import { api } from "./api.js";
import {
  announceTurnover,
  isLooker,
  newPerson,
  noteSignedOut,
  ownSecret,
  setPeople,
  signInOf,
  signIns,
  updatePerson,
} from "./storage/people.js";

const RETRY_MS = { first: 1000, longestUnknown: 2000, longest: 30_000 };

let hasSynced = false;
let failures = 0;
/** @type {number | undefined} */
let retry;
/** @type {Promise<unknown>} Each sync replaces the cookie, so they take turns. */
let syncing = Promise.resolve();
/** @type {Map<string, Promise<Reply<Me>>>} The requests under way to keep someone, by secret. */
const keeping = new Map();

/** Whether the cookie may yet show that this browser is someone's, and not a newcomer's. */
export const mayBeWiped = () => !hasSynced && signIns().every(isLooker);

/** Await it before acting as the current person, who may be about to give way. */
export async function peopleRestored() {
  if (mayBeWiped()) await syncing;
  if (mayBeWiped()) await syncPeople();
}

/**
 * Has the server keep someone, as they begin to play, join or host. Looking needs none of this.
 * If it fails, it is tried again by itself, though without the `choices`.
 * @param {Pick<LocalPerson, "secret"> & Partial<LocalPerson>} person One of the people here.
 * @param {MeChoices} [choices] A new name or picture.
 * @returns {Promise<Reply<Me | null>>} Null if there was nothing to tell the server.
 */
export async function keepPerson(person, choices) {
  const { secret } = person;
  if (mayBeWiped() && signInOf(secret)) {
    await peopleRestored();
    if (!signInOf(secret)) return { refusal: { code: "stale", message: "" } };
  }
  const underWay = keeping.get(secret);
  if (underWay && !choices) return underWay;
  if (underWay) await underWay;
  const { player, name, picture } = signInOf(secret) ?? person;
  if (player) return choices ? putMe(secret, choices) : { answer: null };
  updatePerson(secret, { toKeep: true });
  const request = keepNewcomer(secret, { name: name || undefined, picture }, choices);
  keeping.set(secret, request);
  return request.finally(() => keeping.delete(secret));
}

/**
 * @param {string} secret
 * @param {MeChoices} known What this browser has for them, which the server may no longer allow.
 * @param {MeChoices} [choices]
 */
async function keepNewcomer(secret, known, choices) {
  let reply = await putMe(secret, { ...known, ...choices });
  if (reply.refusal?.code === "bad_message") reply = await putMe(secret, { ...choices });
  if (reply.answer) syncPeople();
  else if (reply.refusal.code === "bad_message") updatePerson(secret, { toKeep: undefined });
  else syncLater();
  return reply;
}

/** @type {(secret: string, body: MeChoices) => Promise<Reply<Me>>} */
async function putMe(secret, body) {
  const reply = await api("PUT /api/me", { secret, body });
  if (reply.answer) noteMe(secret, reply.answer);
  return reply;
}

/**
 * @param {string} secret
 * @param {Pick<Me, "player" | "name" | "picture" | "former" | "roster">} me
 */
export const noteMe = (secret, { player, name, picture, former, roster }) =>
  updatePerson(secret, { player, name, picture, former, roster, toKeep: undefined });

/**
 * Notes what the server said of someone, unless they have changed here since it was asked.
 * @param {LocalPerson} asked
 * @param {Parameters<typeof noteMe>[1]} [me] Without it, they are kept afresh when they next play.
 */
export function noteAnswer(asked, me) {
  if (JSON.stringify(signInOf(asked.secret)) !== JSON.stringify(asked)) return;
  if (me) noteMe(asked.secret, me);
  else updatePerson(asked.secret, { player: undefined, former: undefined });
}

/**
 * Gets back those whom only the cookie has, drops those who are signed out, and renews the cookie.
 * If it fails, it is tried again by itself.
 */
export function syncPeople() {
  syncing = syncing.then(async () => {
    clearTimeout(retry);
    const asked = signIns();
    const body = { secrets: asked.map(({ secret }) => secret) };
    const { answer } = await api("POST /api/browser/people", { body });
    if (answer) follow(asked, answer);
    else syncLater();
  });
  return syncing;
}

function syncLater() {
  // Once the server is back, a wiped browser must not stay a stranger for long.
  const longest = mayBeWiped() ? RETRY_MS.longestUnknown : RETRY_MS.longest;
  const pause = Math.min(RETRY_MS.first * 2 ** failures++, longest);
  clearTimeout(retry);
  // The pages of a whole class must not all ask at the same moment.
  retry = setTimeout(syncPeople, pause * (0.5 + Math.random() / 2));
}

/** @type {(asked: LocalPerson[], answer: BrowserPeople) => void} */
function follow(asked, { people: kept, signed_out }) {
  hasSynced = true;
  for (const secret of signed_out) noteSignedOut(secret);
  for (const one of asked) {
    const found = kept.find(({ secret }) => secret === one.secret);
    noteAnswer(one, found);
  }
  const known = [...asked, ...signIns()].map(({ secret }) => secret);
  const back = kept.filter(({ secret }) => !known.includes(secret));
  if (back.length) {
    const before = ownSecret();
    setPeople([...signIns().filter((one) => !isLooker(one)), ...back.map(newPerson)]);
    if (ownSecret() !== before) announceTurnover();
  }
  const unkept = signIns().filter(({ toKeep }) => toKeep);
  for (const one of unkept) keepPerson(one);
  if (!unkept.length) failures = 0;
}
