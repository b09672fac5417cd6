// What a browser kept for itself before the server kept people: in its storage, or in a player's
// file. Any part may be missing or damaged, and the server refuses a history with one bad entry.
/** @import { Reply } from "./api.js" */
/** @import { BrowserHistory, Records } from "./protocol.js" */
/** @import { LocalPerson } from "./storage/people.js" */
import { api } from "./api.js";
import { isCode } from "./codes.js";
import { dateOf, dayOf } from "./dates.js";
import { RULE_NAMES, withDefaults } from "./game/rules.js";
import { noteMe, syncPeople } from "./keeping.js";
import { ANIMALS, CHOICES, COLOURS } from "./protocol.js";
import { storedCommitments } from "./storage/dice.js";
import { rememberLobby } from "./storage/lobbies.js";
import {
  isLooker,
  isSecret,
  newPerson,
  randomHex,
  setPeople,
  signInOf,
  signIns,
  storedDraws,
} from "./storage/people.js";
import { HELP_STEPS } from "./storage/preferences.js";
import { Stored } from "./storage/stored.js";

/**
 * @typedef {Record<string, any>} Belongings Each part is under the name that it was stored by.
 * @typedef {Partial<LocalPerson> & {secret: string, history: BrowserHistory, lobbies?: any[]}} Arrival
 */

/** The secret comes last, since the page looks for it to know whether any are left. */
const STORED_PARTS = [
  ...["name", "records", "counted", "awaited", "recent_matches", "daily", "tables", "lobbies"],
  ...["hosted_parties", "played_party", "guests", "sharers", "party_people", "transfer_code"],
  ...["lobby_help", "arrived", "secret"],
].map((name) => new Stored(name, () => true));

/** The most of each that `POST /api/me/imports` takes. */
const MOST = { records: 200, plotted: 50, days: 50, counted: 50, games: 100, lobbies: 100 };
const MOST_TABLES_MISSED = 3;
const MOST_COUNTED = 1e9;
const MOST_AT_A_GO = { total: 1000, shuts: 3 };
const LONE_SURROGATE = /[\ud800-\udfff]/u;
const LAST_DAY = dayOf("9999-12-31");

/** @type {(value: unknown) => any[]} */
const listOf = (value) => (Array.isArray(value) ? value.filter(Boolean) : []);
/** @type {(entries: any[]) => string[]} */
const codesIn = (entries) => [...new Set(entries.map((it) => it?.code ?? it).filter(isCode))];
/** @type {(value: any, most?: number) => boolean} */
const isCount = (value, most = Number.MAX_SAFE_INTEGER) =>
  Number.isInteger(value) && value >= 0 && value <= most;
/** @type {(value: any) => boolean} Half of a surrogate pair is JSON that the server can't read. */
const isText = (value) =>
  typeof value === "string" && value.length < 1000 && !LONE_SURROGATE.test(value);

/** @type {(entry: any) => Records[]} None for one that is damaged, or has an unknown rule. */
function recordsIn(entry) {
  const { matches, turns, points, shuts, best_round, best_match = null, recent } = entry;
  const rules = withDefaults(entry.rules);
  const isWhole =
    entry.rules instanceof Object &&
    Object.keys(rules).length === RULE_NAMES.length &&
    RULE_NAMES.every((name) => CHOICES[name].some((choice) => choice === rules[name])) &&
    [matches, turns, shuts].every((it) => isCount(it, MOST_COUNTED)) &&
    [points, best_round, best_match ?? 0].every((it) => isCount(it));
  if (!isWhole || !turns) return [];
  const plotted = (Array.isArray(recent) ? recent : [])
    .filter((it) => typeof it === "number" && isCount(Math.floor(it)))
    .slice(-MOST.plotted);
  return [{ rules, matches, turns, points, shuts, best_round, best_match, recent: plotted }];
}

/**
 * @param {Belongings} old
 * @returns {Required<BrowserHistory>} The owner's.
 */
function historyIn(old) {
  const goes = Object.entries(old.daily?.goes ?? {}).filter(
    ([date, go]) => go && isCount(dayOf(date), LAST_DAY) && dateOf(dayOf(date)) === date,
  );
  const days = goes
    .filter(([, go]) => isCount(go.total, MOST_AT_A_GO.total))
    .map(([date, { code, total, shuts }]) => ({
      date,
      code: isCode(code) ? code : null,
      total,
      shuts: isCount(shuts, MOST_AT_A_GO.shuts) ? shuts : 0,
    }));
  const runs = listOf(old.daily?.runs)
    .filter((run) => isCount(run[0], run[1]) && isCount(run[1], LAST_DAY))
    .map((run) => /** @type {[string, string]} */ ([dateOf(run[0]), dateOf(run[1])]));
  const counted = codesIn([...listOf(old.recent_matches), ...listOf(old.counted).reverse()]);
  const games = codesIn([
    ...[old.tables, old.hosted_parties, [old.played_party], old.awaited].flatMap(listOf),
    ...goes.map(([, go]) => go),
    ...listOf(old.party_people),
  ]);
  const lobbies = listOf(old.lobbies).map(({ name }) => name);
  return {
    records: listOf(old.records).flatMap(recordsIn).slice(0, MOST.records),
    days: days.slice(-MOST.days),
    runs: runs.slice(-MOST.days),
    counted: counted.slice(0, MOST.counted),
    // The server lists the last one first. A counted match must not be counted again.
    games: games
      .filter((code) => !counted.includes(code))
      .slice(0, MOST.games)
      .reverse(),
    lobbies: lobbies.filter(isText).slice(0, MOST.lobbies),
  };
}

/** @type {(person: any) => Partial<LocalPerson>} What is whole of someone's own choices. */
const choicesOf = ({ name, picture, help }) => ({
  ...(name && isText(name) && { name }),
  ...(ANIMALS.includes(picture?.emoji) &&
    COLOURS.includes(picture.colour) && {
      picture: { emoji: picture.emoji, colour: picture.colour },
    }),
  ...(HELP_STEPS.includes(help) && { help }),
});

/** @param {Belongings} old Everyone at each party, the oldest party first. */
const partyPeopleIn = (old) =>
  listOf(old.party_people).flatMap(({ code, people }) =>
    listOf(people).map((one) => ({ ...one, code })),
  );

/** @type {(old: Belongings) => Arrival} */
function ownerIn(old) {
  const atParties = partyPeopleIn(old).filter(({ secret }) => secret === undefined);
  // A party may have made up their name.
  const { name: _, ...choices } = Object.assign({}, ...atParties.map(choicesOf));
  const name = choicesOf({ name: old.name });
  const { step, instead } = old.lobby_help ?? {};
  const helpInstead = HELP_STEPS.find((each) => String(instead).endsWith(` ${each}`));
  return {
    ...(helpInstead && !choices.help && { ...choicesOf({ help: step }), helpInstead }),
    ...choices,
    ...name,
    secret: old.secret,
    history: historyIn(old),
    lobbies: listOf(old.lobbies),
  };
}

/** @type {(old: Belongings) => Arrival[]} Those who shared the device, with their games. */
function sharersIn(old) {
  const seats = [
    ...listOf(old.guests).flatMap(({ code, secrets }) =>
      listOf(secrets).map((secret) => ({ code, secret })),
    ),
    ...listOf(old.sharers).flatMap(({ player, secret }) =>
      listOf(old.tables)
        .filter(({ players }) => listOf(players).includes(player))
        .map(({ code }) => ({ code, secret })),
    ),
    ...partyPeopleIn(old).filter(({ name }) => name),
  ].filter(({ secret }) => isSecret(secret) && secret !== old.secret);
  return [...new Set(seats.map(({ secret }) => secret))].map((secret) => {
    const own = seats.filter((seat) => seat.secret === secret);
    const history = { games: codesIn(own).slice(-MOST.games) };
    return { ...Object.assign({}, ...own.map(choicesOf)), secret, history };
  });
}

/**
 * Adds someone to this browser, in place of nobody but a looker.
 * @param {Arrival} arrival
 */
function addPerson({ history: _, lobbies: __, ...known }) {
  const here = signInOf(known.secret);
  if (here && !isLooker(here)) return here;
  const person = newPerson({ ...here, ...known, toKeep: true });
  setPeople([...signIns().filter((one) => !isLooker(one)), person]);
  return person;
}

/** @typedef {(person: LocalPerson) => Promise<Reply<LocalPerson>>} Admit */

/** @type {(arrival: Arrival, admit?: Admit) => Promise<Reply<LocalPerson>>} */
async function upload(arrival, admit) {
  const { history, lobbies = [], ...known } = arrival;
  const { secret } = known;
  const kept = await api("PUT /api/me", { secret, body: {} });
  if (kept.refusal) return kept;
  const person = admit ? newPerson(known) : addPerson(arrival);
  // Someone who was kept already may have changed their name since.
  if (!kept.answer.name) {
    const name = person.name || arrival.name;
    const named = await api("PUT /api/me", { secret, body: { name, picture: person.picture } });
    if (named.refusal && named.refusal.code !== "bad_message") return named;
  }
  const imported = await api("POST /api/me/imports", { secret, body: history });
  if (imported.refusal) return imported;
  noteMe(secret, imported.answer);
  for (const { name, title } of lobbies.reverse()) {
    const belongs = imported.answer.lobbies.some((own) => own.name === name);
    if (!belongs && isText(name) && isText(title)) rememberLobby({ name, title });
  }
  const { player, former } = imported.answer;
  return admit?.({ ...person, player, former }) ?? { answer: signInOf(secret) ?? person };
}

/**
 * A guest at a table had a new secret each time, and a name only in their seat. Once that table
 * has gone, nothing says who they were. Each such table counts as a wrong code against a whole
 * school, so the search goes back only past a few of them.
 * @param {Arrival[]} sharers The oldest first.
 * @returns {Promise<Reply<Arrival[]>>} Those who can still be told apart.
 */
async function knownAmong(sharers) {
  const known = new Set(sharers.filter(({ name }) => name));
  let misses = 0;
  for (const guest of sharers.filter(({ name }) => !name).reverse()) {
    const code = guest.history.games?.at(-1);
    if (!code || misses === MOST_TABLES_MISSED) continue;
    const { refusal } = await api("GET /api/tables/{code}", { code });
    if (!refusal) known.add(guest);
    else if (refusal.code === "not_found") misses++;
    else return { refusal };
  }
  return { answer: sharers.filter((sharer) => known.has(sharer)) };
}

/** @param {Reply<unknown>} reply Someone who was signed out since has nothing left to bring. */
const isSettled = ({ refusal }) => !refusal || refusal.reason === "signed_out";

/** @param {Belongings} old With these, this device can check the dice of a match begun elsewhere. */
function takeDice(old) {
  for (const stored of /** @type {Stored<any[]>[]} */ ([storedDraws, storedCommitments])) {
    const ours = stored.read() ?? [];
    const theirs = listOf(old[stored.name]).filter(
      (entry) => stored.isValid([entry]) && !ours.some(({ code }) => code === entry.code),
    );
    if (theirs.length) stored.write([...theirs, ...ours]);
  }
}

/**
 * Adds a player and those who shared their device to this browser, and gives the server their
 * history. It replaces nobody, and doing it again changes nothing.
 * @param {Belongings} belongings
 * @param {Admit} [admit] Adds each of them in its own way, once the server has their history.
 * @returns {Promise<Reply<LocalPerson>>} The owner, once everyone has arrived.
 */
export async function bringIn(belongings, admit) {
  if (!isSecret(belongings?.secret)) return { refusal: { code: "bad_message", message: "" } };
  const owner = await upload(ownerIn(belongings), admit);
  if (!isSettled(owner)) return owner;
  const sharers = await knownAmong(sharersIn(belongings));
  if (sharers.refusal) return sharers;
  const replies = [];
  for (const sharer of sharers.answer) replies.push(await upload(sharer, admit));
  takeDice(belongings);
  await syncPeople();
  return replies.find((reply) => !isSettled(reply)) ?? owner;
}

/**
 * Makes people of what the release left in this browser's storage. Its owner is among the people
 * here as soon as this is called.
 * @returns {Promise<boolean>} Whether the server has it all, and the old values are deleted.
 */
export async function moveStorage() {
  /** @type {Belongings} */
  const old = Object.fromEntries(STORED_PARTS.map((part) => [part.name, part.read()]));
  if (!isSecret(old.secret)) {
    // The records outlive a damaged secret. The new one is stored, so that they arrive only once.
    old.secret = randomHex();
    STORED_PARTS.at(-1)?.write(old.secret);
  }
  const owner = ownerIn(old);
  const hasPlayed =
    owner.name || sharersIn(old).length || Object.values(owner.history).some((it) => it.length);
  if (hasPlayed) addPerson(owner);
  else if (signIns().every(isLooker)) setPeople([newPerson({ secret: old.secret })]);
  const everyone = [hasPlayed && old, isSecret(old.arrived?.secret) && old.arrived];
  for (const belongings of everyone.filter(Boolean)) {
    if (!isSettled(await bringIn(belongings))) return false;
  }
  for (const part of STORED_PARTS) part.remove();
  return true;
}
