/** @import { Rules } from "../protocol.js" */

/** @type {{[Name in keyof Rules]: Rules[Name][]}} */
export const CHOICES = {
  tiles: [9, 10, 12],
  split: ["any", "faces", "single"],
  one_die: ["high_closed", "low_total", "never"],
  scoring: ["sum", "count", "digits"],
  goal: ["lowest_total", "most_rounds", "most_shuts", "first_shut"],
  rounds: Array.from({ length: 20 }, (_, index) => index + 1),
  shut_wins_round: [true, false],
};

export const RULE_NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(CHOICES));

/** @type {Rules} */
const classic = {
  tiles: 9,
  split: "any",
  one_die: "high_closed",
  scoring: "sum",
  goal: "lowest_total",
  rounds: 5,
  shut_wins_round: true,
};

/** @satisfies {Record<string, Rules>} */
export const PRESETS = {
  classic,
  quick: { ...classic, rounds: 1 },
  little: { ...classic, split: "single", scoring: "count", rounds: 3 },
  big: { ...classic, tiles: 12 },
};

/** @param {Rules} rules */
export const showsPoints = ({ goal }) => goal === "lowest_total" || goal === "most_rounds";

/** @param {Rules} rules */
export const showsRounds = ({ goal }) => goal !== "first_shut";

/**
 * The rules that are worth a reader's time under this goal.
 * @param {Rules} rules
 */
export const shownRules = (rules) =>
  RULE_NAMES.filter((name) => {
    if (name === "scoring") return showsPoints(rules);
    return name === "rounds" || name === "shut_wins_round" ? showsRounds(rules) : true;
  });

/** @param {Rules} rules */
export function decidingFigure({ goal }) {
  if (goal === "lowest_total") return "total";
  return goal === "most_rounds" ? "rounds_won" : "shuts";
}

/** The clock that a table gets when it is listed, since it must have one. */
export const LISTED_SECONDS = 30;
