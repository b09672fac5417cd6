/** @import { ReviewedSeat, Rules, Table } from "../protocol.js" */
/** @import { Best, Records } from "../game/tally.js" */
import { isCode } from "../codes.js";
import { RULE_NAMES, withDefaults } from "../game/rules.js";
import { rulesKey, withMatch } from "../game/tally.js";
import { CHOICES } from "../protocol.js";
import { Stored } from "./stored.js";

const CODES_REMEMBERED = 1000;
const MOST_AWAITED = 20;

/** @type {Stored<any[]>} */
export const storedRecords = new Stored("records", Array.isArray);

/** @type {Stored<string[]>} The matches that are in the records, so that none counts twice. */
export const storedCounted = new Stored("counted", Array.isArray);

/** @type {Stored<{code: string, player: string}[]>} Matches that are begun, and not yet counted. */
export const storedAwaited = new Stored(
  "awaited",
  (value) => Array.isArray(value) && value.every((entry) => isCode(entry?.code)),
);

/**
 * @param {any} entry
 * @returns {Records | undefined} Nothing for one that is damaged, or that this release can't read.
 */
export function readRecords(entry) {
  if (!entry?.rules || typeof entry.rules !== "object") return;
  const rules = withDefaults(entry.rules);
  const isWhole =
    RULE_NAMES.every((name) => CHOICES[name].some((choice) => choice === rules[name])) &&
    Array.isArray(entry.recent) &&
    entry.recent.length > 0 &&
    entry.turns > 0 &&
    [entry.matches, entry.turns, entry.points, entry.shuts, entry.par, entry.best_round]
      .concat(entry.best_match ?? 0, entry.recent)
      .every(Number.isFinite);
  return isWhole ? { ...entry, rules } : undefined;
}

/**
 * @param {Rules} rules
 * @param {any[]} entries
 */
const entryUnder = (rules, entries) =>
  entries.find((entry) => readRecords(entry) && rulesKey(entry.rules) === rulesKey(rules));

/** The latest first. One damaged entry leaves the others whole. */
export const allRecords = () =>
  (storedRecords.read() ?? []).flatMap((entry) => readRecords(entry) ?? []);

/** @param {Rules} rules */
export const recordsUnder = (rules) => readRecords(entryUnder(rules, storedRecords.read() ?? []));

const MOST_RECENT = 4;

/** @typedef {{code: string, player: string, at: number}} RecentMatch */

/** @type {Stored<RecentMatch[]>} */
export const storedRecentMatches = new Stored(
  "recent_matches",
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => isCode(entry?.code) && Number.isFinite(entry.at)),
);

/** The last few matches that this browser finished, the latest first. */
export const recentMatches = () => storedRecentMatches.read() ?? [];

/** @param {{code: string, player: string}} match */
export const rememberMatch = ({ code, player }) =>
  storedRecentMatches.write(
    [{ code, player, at: Date.now() }, ...recentMatches()].slice(0, MOST_RECENT),
  );

/** @param {string} code */
export const forgetMatch = (code) =>
  storedRecentMatches.write(recentMatches().filter((match) => match.code !== code));

/** The oldest first. */
export const awaitedMatches = () => storedAwaited.read() ?? [];

/**
 * Notes a match in play, so that it can be recorded even if its end is not seen.
 * @param {string} code
 * @param {string} player
 */
export function awaitMatch(code, player) {
  const matches = awaitedMatches();
  if (storedCounted.read()?.includes(code) || matches.some((match) => match.code === code)) return;
  storedAwaited.write([...matches, { code, player }].slice(-MOST_AWAITED));
}

/** @param {string} code */
export const stopAwaiting = (code) =>
  storedAwaited.write(awaitedMatches().filter((match) => match.code !== code));

/**
 * @param {Pick<Table, "code" | "rules" | "stopped">} table
 * @param {ReviewedSeat} seat
 * @returns {Best[]} The records that it beat.
 */
export function recordMatch(table, seat) {
  const match = awaitedMatches().find(({ code }) => code === table.code);
  stopAwaiting(table.code);
  const codes = storedCounted.read() ?? [];
  if (table.stopped || codes.includes(table.code)) return [];
  storedCounted.write([...codes, table.code].slice(-CODES_REMEMBERED));
  if (match) rememberMatch(match);
  const entries = storedRecords.read() ?? [];
  const old = entryUnder(table.rules, entries);
  const { records, beaten } = withMatch(readRecords(old), table, seat);
  if (records) storedRecords.write([records, ...entries.filter((entry) => entry !== old)]);
  return beaten;
}
