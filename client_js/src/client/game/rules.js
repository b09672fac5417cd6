/** @import { Rules, Table } from "../protocol.js" */
import { CHOICES, DEFAULT_RULES as classic, GOAL_COUNTS, START_TILES } from "../protocol.js";
import { takenSeats } from "./seating.js";

/** Rules that a reader meets first. Any other follows in the server's order. */
const FIRST = ["tiles", "start", "split", "two_at_most"];

export const RULE_NAMES = /** @type {(keyof Rules)[]} */ ([
  ...new Set([...FIRST, ...Object.keys(CHOICES)]),
]);

/** @satisfies {Record<string, Rules>} */
export const PRESETS = {
  classic,
  quick: { ...classic, rounds: 1 },
  little: { ...classic, split: "single", scoring: "count", rounds: 3 },
  small: { ...classic, start: "low", split: "single", scoring: "count", rounds: 3 },
  big: { ...classic, tiles: 12 },
};

/**
 * What was saved before a house rule existed was played under that rule's default.
 * @param {Partial<Rules>} rules
 * @returns {Rules}
 */
export const withDefaults = (rules) => ({ ...PRESETS.classic, ...rules });

/**
 * The tiles that a box holds.
 * @param {Rules} rules
 */
export const startingTiles = ({ tiles, start }) =>
  START_TILES[start].filter((tile) => tile <= tiles);

/**
 * What a turn scores that ends with these tiles open.
 * @param {Pick<Rules, "scoring">} rules
 * @param {number[]} open From the lowest.
 */
export function scoreFor({ scoring }, open) {
  if (scoring === "count") return open.length;
  return scoring === "digits" ? Number(open.join("")) : open.reduce((sum, tile) => sum + tile, 0);
}

/** @param {Rules} rules */
export const showsPoints = (rules) => decidingFigure(rules) !== "shuts";

/** @param {Rules} rules */
export const showsRounds = ({ goal }) => goal !== "first_shut";

/**
 * The rules that are worth a reader's time, given the others.
 * @param {Rules} rules
 */
export const shownRules = (rules) =>
  RULE_NAMES.filter((name) => {
    if (name === "tiles") return rules.start !== "low";
    if (name === "two_at_most") return rules.split === "any";
    if (name === "scoring") return showsPoints(rules);
    return name === "rounds" || name === "shut_wins_round" ? showsRounds(rules) : true;
  });

/**
 * When one die may be rolled. The small box has no tile above 6 to wait for.
 * @param {Rules} rules
 */
export const oneDieRule = ({ start, one_die }) =>
  start === "low" && one_die === "high_closed" ? "always" : one_die;

/** @param {Rules} rules */
const decidingFigure = ({ goal }) => GOAL_COUNTS[goal][0];

/**
 * Which figure stands beside each name. Someone who plays alone wins every round, so theirs is the
 * total.
 * @param {Table} table
 */
export function runningFigure(table) {
  const figure = decidingFigure(table.rules);
  return figure === "rounds_won" && takenSeats(table).length === 1 ? "total" : figure;
}
