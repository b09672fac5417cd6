// The people who use this browser. Each has a secret of their own, and the server has the rest.
/** @import { Picture } from "../protocol.js" */
/** @import { HelpStep } from "./preferences.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { ANIMALS, COLOURS, MAX_PEOPLE } from "../protocol.js";
import { Stored } from "./stored.js";

/**
 * @typedef {object} LocalPerson
 * @property {string} secret
 * @property {string} name Empty until they give one.
 * @property {Picture} picture
 * @property {string} [player] Known once the server keeps them.
 * @property {string[]} [former] The players who were joined to them.
 * @property {string | null} [roster] The lobby that made them, whose card or door signs them in.
 * @property {boolean} [isAside] A teacher who has given this device to a pupil, and is not offered.
 * @property {boolean} [toKeep] They have begun to play, and the server has yet to keep them.
 * @property {HelpStep} [help] What they chose in place of a host's step.
 * @property {HelpStep} [helpInstead] That step. A host who sets another is followed again.
 * @property {boolean} [hearsHelp] Whether they chose spoken help, whatever a lobby says.
 * @property {{code: string, hasLeft?: boolean}} [lastGame] Where they last sat down on this device.
 *   The server doesn't say afterwards whether someone who is away chose to be.
 * @property {string} [pairedWith] The player who last shared their seat on this device.
 * @property {string} [removedFrom] The code of a party that keeps them out, and tells only them so.
 */

/** @param {unknown} value */
export const isSecret = (value) => typeof value === "string" && /^[\w-]{22,128}$/.test(value);

/** 128 random bits in hex. Unlike `randomUUID`, this works on plain HTTP. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {any} one */
const isPerson = (one) =>
  isSecret(one?.secret) && typeof one.name === "string" && typeof one.picture?.emoji === "string";

/** @param {LocalPerson} person Nothing is lost by dropping someone who has only looked. */
export const isLooker = ({ player, name, toKeep }) => !(player || name || toKeep);

/** @type {Stored<LocalPerson[]>} */
const stored = new Stored("people", Array.isArray);

/** @type {Stored<string>} A choice in another tab doesn't change who is playing in this one. */
const chosen = new Stored("chosen", isSecret, ["sessionStorage"]);

/** @typedef {{code: string, player: string, commitment: string, entropy: string}} Draw */

/** @type {Stored<Draw[]>} What each brought to a game's dice. It goes when they do. */
export const storedDraws = new Stored(
  "entropy",
  (value) =>
    Array.isArray(value) &&
    value.every(
      (draw) =>
        ["code", "player", "commitment", "entropy"].every(
          (field) => typeof draw?.[field] === "string",
        ) && /^[0-9a-z]{1,64}$/i.test(draw.entropy),
    ),
);

/** @type {Set<() => void>} */
const listeners = new Set();

/** One for each secret, so two who were joined are both here. A damaged one is passed over. */
export const signIns = () => (stored.read() ?? []).filter(isPerson);

/** @param {string} secret */
export const signInOf = (secret) => signIns().find((one) => one.secret === secret);

/** @type {Set<string>} The secrets of those on a roster, even once another tab has dropped them. */
const onRosters = new Set();

/** Each player once. Whoever played last comes first. */
export function people() {
  const all = signIns().filter(({ isAside }) => !isAside);
  for (const { secret, roster } of all) if (roster) onRosters.add(secret);
  const own = all.find(({ secret }) => secret === chosen.read());
  /** @param {string} player */
  const shownFor = (player) =>
    own?.player === player ? own : all.find((one) => one.player === player);
  return all.filter((one) => !one.player || one === shownFor(one.player));
}

/** @param {LocalPerson[]} changed */
export function setPeople(changed) {
  if (JSON.stringify(changed) !== JSON.stringify(stored.read())) {
    stored.write(changed.slice(0, MAX_PEOPLE));
  }
  for (const listener of listeners) listener();
}

/**
 * Someone who is not yet among the people here, with an animal and a colour that none of them has.
 * @param {Partial<LocalPerson>} [known]
 * @returns {LocalPerson}
 */
export function newPerson(known) {
  /** @type {<T>(choices: readonly T[]) => T} */
  const any = (choices) => choices[Math.floor(Math.random() * choices.length)];
  const taken = people().flatMap(({ picture }) => [picture.emoji, picture.colour]);
  /** @type {<T extends string>(choices: readonly T[]) => T} */
  const free = (choices) => any(choices.filter((one) => !taken.includes(one))) ?? any(choices);
  const picture = { emoji: free(ANIMALS), colour: free(COLOURS) };
  return { secret: randomHex(), name: "", picture, ...known };
}

/** Whoever has this tab. In a browser with nobody, that is someone new. */
export function currentPerson() {
  const [all, last] = [people(), chosen.read()];
  const person = all.find(({ secret }) => secret === last) ?? all[0] ?? newPerson();
  if (!all.length) stored.write([person, ...signIns()]);
  if (person.secret !== last) chosen.write(person.secret);
  return person;
}

export const ownSecret = () => currentPerson().secret;

/** @param {LocalPerson} person One of the people here, or someone to be added. */
export function choosePerson(person) {
  chosen.write(person.secret);
  const others = signIns().filter(({ secret }) => secret !== person.secret);
  // Someone who signs in on a new device is not its second person.
  const isAlone = person.player && others.every(isLooker);
  setPeople(isAlone ? [person] : [person, ...others]);
}

/**
 * @param {string} secret
 * @param {Partial<LocalPerson>} changes
 */
export const updatePerson = (secret, changes) =>
  setPeople(signIns().map((one) => (one.secret === secret ? { ...one, ...changes } : one)));

/** @type {Set<string>} The secrets that this page has dropped. */
const dropped = new Set();

/** @param {string} secret One that the server refuses, or never kept. */
export function dropPerson(secret) {
  dropped.add(secret);
  const { player, former = [] } = signInOf(secret) ?? {};
  const rest = signIns().filter((one) => one.secret !== secret);
  const samePlayer = player && rest.find((one) => one.player === player);
  if (samePlayer && chosen.read() === secret) chosen.write(samePlayer.secret);
  const draws = storedDraws.read();
  if (draws && !samePlayer) {
    storedDraws.write(draws.filter((draw) => ![player, ...former].includes(draw.player)));
  }
  setPeople(rest);
}

/**
 * How often the people here have changed through no choice of theirs, which leaves the page's
 * sockets speaking for the wrong ones. `signedOut` is the last to be, until that has been read.
 */
export const turnover = {
  count: 0,
  signedOut: /** @type {{name: string} | null} */ (null),
  listener: () => {},
};

export function announceTurnover() {
  turnover.count++;
  turnover.listener();
}

/** @param {string} secret One of this browser's, which another tab may have dropped already. */
export function noteSignedOut(secret) {
  if (dropped.has(secret)) return;
  const { name = "", player = "" } = signInOf(secret) ?? {};
  dropPerson(secret);
  const isGone = !people().some((one) => one.player === player);
  // Every lesson ends in a sign-out, which is nothing to warn a child of.
  if (isGone && !onRosters.has(secret)) turnover.signedOut = { name };
  announceTurnover();
}

/** Draws its component again whenever the people here change, in this tab or another. */
export function usePeople() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    addEventListener("storage", listener);
    return () => {
      listeners.delete(listener);
      removeEventListener("storage", listener);
    };
  }, []);
  return { current: currentPerson(), everyone: people() };
}
