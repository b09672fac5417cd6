// The people who share this device, at tables and at parties.
/** @import { Picture } from "../protocol.js" */
/** @import { HelpStep } from "./preferences.js" */
import { isSecret } from "./identity.js";
import { HELP_STEPS } from "./preferences.js";
import { Stored } from "./stored.js";

const MOST_TABLES = 30;

/** @type {Stored<{code: string, secrets: string[]}[]>} */
export const storedGuests = new Stored(
  "guests",
  (value) =>
    Array.isArray(value) &&
    value.every(
      (entry) =>
        typeof entry?.code === "string" &&
        Array.isArray(entry.secrets) &&
        entry.secrets.every(isSecret),
    ),
);

/**
 * The secrets of those who share this device at a table.
 * @param {string} code
 */
export const guestsAt = (code) =>
  storedGuests.read()?.find((at) => at.code === code)?.secrets ?? [];

/**
 * @param {string} code
 * @param {string[]} secrets
 */
export function keepGuests(code, secrets) {
  const others = (storedGuests.read() ?? []).filter((at) => at.code !== code);
  storedGuests.write(
    (secrets.length ? [...others, { code, secrets }] : others).slice(-MOST_TABLES),
  );
}

const MOST_SHARERS = 60;

/**
 * Someone who has shared this device. A rematch's link names no earlier table, so these are how
 * the page knows whose seats it holds.
 * @typedef {object} Sharer
 * @property {string} player
 * @property {string} [secret] A guest's. The owner's is kept elsewhere.
 * @property {boolean} away Whether they had left their match when it was last seen.
 */

/** @type {Stored<Sharer[]>} */
export const storedSharers = new Stored(
  "sharers",
  (value) =>
    Array.isArray(value) &&
    value.every((one) => typeof one?.player === "string" && (!one.secret || isSecret(one.secret))),
);

/** @param {string | undefined} player */
export const sharer = (player) => storedSharers.read()?.find((one) => one.player === player);

/** @param {Sharer[]} latest */
export function noteSharers(latest) {
  if (latest.every(({ player, away }) => sharer(player)?.away === away)) return;
  const others = (storedSharers.read() ?? []).filter(
    (a) => !latest.some((b) => a.player === b.player),
  );
  storedSharers.write([...others, ...latest].slice(-MOST_SHARERS));
}

const MOST_PARTIES = 20;
const MOST_PEOPLE = 30;

/**
 * Someone who plays at a party on this device.
 * @typedef {object} Person
 * @property {string} [secret] A guest's. The owner's is kept elsewhere.
 * @property {string} [name] Known once they have had a seat.
 * @property {Picture | null} [picture]
 * @property {HelpStep} [help] What they chose in place of the host's step.
 * @property {boolean} [left] They chose to leave, so the page must not seat them again.
 * @property {boolean} [movedOn] They have been taken to the next party.
 */

/** @param {any} person */
const isPerson = (person) =>
  Boolean(person) &&
  (person.secret === undefined || isSecret(person.secret)) &&
  typeof (person.name ?? "") === "string" &&
  typeof (person.picture?.emoji ?? "") === "string" &&
  HELP_STEPS.includes(person.help ?? "off");

/** @type {Stored<{code: string, people: Person[]}[]>} */
export const storedPartyPeople = new Stored(
  "party_people",
  (value) =>
    Array.isArray(value) &&
    value.every((at) => Array.isArray(at?.people) && at.people.length && at.people.every(isPerson)),
);

/**
 * Whoever has the device now comes first. At a new party, that is its owner.
 * @param {string} code
 * @returns {Person[]}
 */
export const peopleAt = (code) =>
  storedPartyPeople.read()?.find((at) => at.code === code)?.people ?? [{}];

/**
 * @param {string} code
 * @param {Person[]} people
 */
export function keepPeople(code, people) {
  const others = (storedPartyPeople.read() ?? []).filter((at) => at.code !== code);
  storedPartyPeople.write(
    [...others, { code, people: people.slice(0, MOST_PEOPLE) }].slice(-MOST_PARTIES),
  );
}

/** Whether several people have played at a party on this device. */
export const isSharedDevice = () =>
  Boolean(storedPartyPeople.read()?.some(({ people }) => people.some(({ secret }) => secret)));
