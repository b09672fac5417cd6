/** @import { Rules, ReviewedSeat, Table } from "../protocol.js" */
/** @import { Best, Records } from "../records/tally.js" */
import { rulesKey, withMatch } from "../records/tally.js";
import { CHOICES, RULE_NAMES } from "../rules.js";
import { Stored } from "./stored.js";

const CODES_REMEMBERED = 1000;

/** @type {Stored<any[]>} */
const stored = new Stored("records", Array.isArray);

/** @type {Stored<string[]>} The matches that are in the records, so that none counts twice. */
const counted = new Stored("counted", Array.isArray);

/**
 * @param {any} entry
 * @returns {entry is Records}
 */
const isWhole = (entry) =>
  RULE_NAMES.every((name) => CHOICES[name].some((choice) => choice === entry?.rules?.[name])) &&
  Array.isArray(entry.recent) &&
  entry.recent.length > 0 &&
  entry.turns > 0 &&
  [entry.matches, entry.turns, entry.points, entry.shuts, entry.par, entry.best_round]
    .concat(entry.best_match ?? 0, entry.recent)
    .every(Number.isFinite);

/** The latest first. One damaged entry leaves the others whole. */
export const allRecords = () => (stored.read() ?? []).filter(isWhole);

/** @param {Rules} rules */
export const recordsUnder = (rules) =>
  allRecords().find((records) => rulesKey(records.rules) === rulesKey(rules));

/**
 * @param {Pick<Table, "code" | "rules">} table
 * @param {ReviewedSeat} seat
 * @returns {Best[]} The records that it beat.
 */
export function recordMatch(table, seat) {
  const codes = counted.read() ?? [];
  if (codes.includes(table.code)) return [];
  counted.write([...codes, table.code].slice(-CODES_REMEMBERED));
  const { records, beaten } = withMatch(recordsUnder(table.rules), table, seat);
  const others = (stored.read() ?? []).filter(
    (entry) => !isWhole(entry) || rulesKey(entry.rules) !== rulesKey(table.rules),
  );
  if (records) stored.write([records, ...others]);
  return beaten;
}
