// What makes a person the same on another device. A device's own choices, such as sound, stay.
/** @import { Daily } from "../../client/storage/daily.js" */
/** @import { Stored } from "../../client/storage/stored.js" */
/** @import { Records } from "../../client/game/tally.js" */
import { sum } from "../../client/game/moves.js";
import { beatsMatch, rulesKey } from "../../client/game/tally.js";
import { mergeDaily, openGoes, storedDaily } from "../../client/storage/daily.js";
import { storedCommitments, storedDraws } from "../../client/storage/dice.js";
import { storedGuests, storedPartyPeople, storedSharers } from "../../client/storage/guests.js";
import { isSecret, ownSecret, storedName, storedSecret } from "../../client/storage/identity.js";
import {
  playedParty,
  storedHostedParties,
  storedLobbies,
  storedTables,
} from "../../client/storage/places.js";
import {
  readRecords,
  storedAwaited,
  storedCounted,
  storedRecentMatches,
  storedRecords,
} from "../../client/storage/records.js";

/**
 * Each part is under the name that it is stored by, and may be missing.
 * @typedef {{secret: string, name?: string} & Record<string, any>} Belongings
 *
 * @typedef {object} Part
 * @property {Stored<any>} stored
 * @property {(ours: any, theirs: any) => unknown} merge Doing it again must change nothing.
 * @property {(ours: any) => unknown} [disown] What is left of ours once the secret is another.
 */

/**
 * Joins two lists, ours first. Each list's own limit applies when it next grows.
 * @param {(entry: any) => unknown} keyOf
 * @param {(ours: any, theirs: any) => unknown} [both] For an entry that each list has.
 * @returns {(ours: any[], theirs: any[]) => any[]}
 */
const joinBy =
  (keyOf, both = (ours) => ours) =>
  (ours, theirs) => {
    const all = new Map(ours.map((entry) => [keyOf(entry), entry]));
    for (const entry of theirs) {
      const key = keyOf(entry);
      all.set(key, all.has(key) ? both(all.get(key), entry) : entry);
    }
    return [...all.values()];
  };

const join = joinBy((entry) => entry);
const joinByCode = joinBy(({ code }) => code);

/** @type {(field: string, merge?: Part["merge"]) => Part["merge"]} */
const joinAtEachCode = (field, merge = join) =>
  joinBy(
    ({ code }) => code,
    (ours, theirs) => ({ ...ours, [field]: merge(ours[field], theirs[field]) }),
  );

/** @type {Part["merge"]} */
const latestFirst = (ours, theirs) => joinByCode(ours, theirs).sort((a, b) => b.at - a.at);

/**
 * Adding the tallies would count twice whatever the two devices have already shared.
 * @param {Records} ours
 * @param {Records} theirs
 * @returns {Records}
 */
const better = (ours, theirs) => ({
  ...(theirs.matches > ours.matches ? theirs : ours),
  best_round: Math.min(ours.best_round, theirs.best_round),
  best_match: beatsMatch(ours.rules, theirs.best_match ?? null, ours.best_match ?? null)
    ? theirs.best_match
    : ours.best_match,
});

/**
 * For each set of rules, the better bests and the tally with more matches. An entry of ours that
 * this release can't read stays as it is.
 * @param {any[]} ours
 * @param {any[]} theirs
 */
export function mergeRecords(ours, theirs) {
  const merged = [...ours];
  for (const records of theirs.flatMap((entry) => readRecords(entry) ?? [])) {
    const key = rulesKey(records.rules);
    const at = merged.findIndex((entry) => readRecords(entry) && rulesKey(entry.rules) === key);
    if (at < 0) merged.push(records);
    else merged[at] = better(merged[at], records);
  }
  return merged;
}

const none = () => [];

/** @param {Daily} daily An unfinished go is a seat, at which another secret could only watch. */
const finishedGoes = ({ goes, runs }) => ({
  goes: Object.fromEntries(Object.entries(goes).filter(([, go]) => go.total !== null)),
  runs,
});

/** @type {Part[]} */
const PARTS = [
  { stored: storedName, merge: (_, theirs) => theirs },
  { stored: storedTables, merge: joinAtEachCode("players"), disown: none },
  { stored: storedGuests, merge: joinAtEachCode("secrets") },
  {
    stored: storedSharers,
    merge: joinBy(({ player }) => player),
    disown: (/** @type {any[]} */ all) => all.filter(({ secret }) => secret),
  },
  {
    stored: storedPartyPeople,
    merge: joinAtEachCode(
      "people",
      joinBy(({ secret }) => secret),
    ),
    disown: none,
  },
  { stored: playedParty, merge: (ours, theirs) => ours ?? theirs, disown: () => null },
  { stored: storedHostedParties, merge: join, disown: none },
  {
    stored: storedLobbies,
    merge: joinBy(
      ({ name }) => name,
      (ours, theirs) => ({ ...ours, owns: ours.owns || theirs.owns }),
    ),
    disown: none,
  },
  // With these two, the other device can check the dice of a match that began here.
  {
    stored: storedDraws,
    merge: joinBy(({ code, player, commitment }) => code + player + commitment),
  },
  { stored: storedCommitments, merge: joinByCode },
  { stored: storedRecords, merge: mergeRecords },
  { stored: storedRecentMatches, merge: latestFirst },
  { stored: storedDaily, merge: mergeDaily, disown: finishedGoes },
  { stored: storedCounted, merge: join },
  { stored: storedAwaited, merge: joinByCode },
];

/** @returns {Belongings} */
export const ownBelongings = () => ({
  secret: ownSecret(),
  ...Object.fromEntries(PARTS.map(({ stored }) => [stored.name, stored.read()])),
});

/**
 * A part that only a later release knows is passed over.
 * @param {any} value
 * @returns {value is Belongings}
 */
export const areBelongings = (value) =>
  isSecret(value?.secret) &&
  PARTS.every(({ stored: { name, isValid } }) => value[name] === undefined || isValid(value[name]));

/** @param {Belongings} belongings */
export function countsOf(belongings) {
  /** @type {Record<string, any[]>} */
  const { tables = [], hosted_parties = [], lobbies = [], records = [] } = belongings;
  const games = [
    ...tables.map(({ code }) => code),
    ...hosted_parties,
    belongings.played_party,
    ...openGoes(belongings.daily),
  ];
  return {
    seats: new Set(games.filter(Boolean)).size,
    lobbies: lobbies.length,
    matches: sum(records.map((entry) => readRecords(entry)?.matches ?? 0)),
  };
}

/**
 * Whether adopting these would cost this device seats or lobbies.
 * @param {Belongings} theirs
 */
export function wouldDisplace(theirs) {
  const ours = ownBelongings();
  const { seats, lobbies } = countsOf(ours);
  return ours.secret !== theirs.secret && seats + lobbies > 0;
}

/**
 * Makes this device that person's.
 * @param {Belongings} theirs
 * @returns {boolean} Whether it will all outlast this tab.
 */
export function adopt(theirs) {
  const isAnother = ownSecret() !== theirs.secret;
  const lasting = PARTS.map(({ stored, merge, disown }) => {
    let value = stored.read();
    if (value !== undefined && isAnother && disown) value = disown(value);
    const incoming = theirs[stored.name];
    if (incoming !== undefined) value = value === undefined ? incoming : merge(value, incoming);
    return value === undefined || stored.write(value);
  });
  return storedSecret.write(theirs.secret) && lasting.every(Boolean);
}
