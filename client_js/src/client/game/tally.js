/** @import { ReviewedSeat, Rules, Table } from "../protocol.js" */
import { PRESETS, shownRules, showsPoints, withDefaults } from "./rules.js";

const MATCHES_PLOTTED = 50;

/**
 * One person's results under one set of house rules.
 * @typedef {object} Records
 * @property {Rules} rules
 * @property {number} matches
 * @property {number} turns
 * @property {number} points
 * @property {number} shuts
 * @property {number} par What perfect play expects of a turn: a score, or a chance to shut.
 * @property {number} best_round
 * @property {number | null} best_match A total, a number of shuts, or the rounds to a shut.
 * @property {number[]} recent The latest matches' averages, in the terms of `par`.
 *
 * @typedef {"best_round" | "best_match"} Best
 */

/**
 * Tables whose rules differ only in what makes no difference share their records. A rule that only
 * a later release knows may change the game, so it keeps them apart.
 * @param {Rules} named
 */
export function rulesKey(named) {
  const rules = withDefaults(named);
  const unknown = Object.entries(rules).filter(([name]) => !(name in PRESETS.classic));
  return [...shownRules(rules).map((name) => rules[name]), ...unknown.sort()].join();
}

/**
 * @param {Rules} rules
 * @param {{turns: number, points: number, shuts: number}} played
 */
export const average = (rules, { turns, points, shuts }) =>
  (showsPoints(rules) ? points : shuts) / turns;

/**
 * @param {Rules} rules
 * @param {number | null} match
 * @param {number | null} best
 */
export const beatsMatch = ({ goal }, match, best) =>
  match !== null && (best === null || (goal === "most_shuts" ? match > best : match < best));

/**
 * Adds the turns of a match that the player made unaided.
 * @param {Records | undefined} old
 * @param {Pick<Table, "rules">} table
 * @param {ReviewedSeat} seat
 * @returns {{records: Records | undefined, beaten: Best[]}}
 */
export function withMatch(old, { rules }, { own_turns: played, par }) {
  if (!played) return { records: old, beaten: [] };
  const { best_round: round, match } = played;
  const before = old?.best_match ?? null;
  const isBestMatch = beatsMatch(rules, match, before);
  /** @type {Best[]} */
  const beaten = [];
  if (old && isBestMatch) beaten.push("best_match");
  if (old && showsPoints(rules) && round < old.best_round) beaten.push("best_round");
  const records = {
    ...old,
    rules,
    par,
    matches: (old?.matches ?? 0) + 1,
    turns: (old?.turns ?? 0) + played.turns,
    points: (old?.points ?? 0) + played.points,
    shuts: (old?.shuts ?? 0) + played.shuts,
    best_round: Math.min(round, old?.best_round ?? round),
    best_match: isBestMatch ? match : before,
    recent: [...(old?.recent ?? []), average(rules, played)].slice(-MATCHES_PLOTTED),
  };
  return { records, beaten };
}
