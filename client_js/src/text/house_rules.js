/** @import { Rules } from "../protocol.js" */
/** @import { MessageKey } from "./translate.js" */
import { MAIN_LOBBY } from "../protocol.js";
import { t } from "./translate.js";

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

/**
 * @param {keyof Rules} name
 * @param {Rules[keyof Rules]} value
 */
export const ruleText = (name, value) =>
  name === "tiles" || name === "rounds"
    ? t(`rules.${name}.value`, { count: Number(value) })
    : t(/** @type {MessageKey} */ (`rules.${name}.${value}`));

/** @param {number} seconds */
export const clockText = (seconds) =>
  seconds ? t("new.seconds", { count: seconds }) : t("new.no_clock");

/** @param {string | null} lobby */
export function listingText(lobby) {
  if (lobby === MAIN_LOBBY) return t("listing.main");
  return lobby ? t("listing.in", { name: lobby }) : t("listing.private");
}

/** The clock that a table gets when it is listed, since it must have one. */
export const LISTED_SECONDS = 30;

/**
 * @param {Rules} rules
 * @param {number} round
 */
export const roundText = (rules, round) =>
  t(showsRounds(rules) ? "turn.round_of" : "turn.round", { round, rounds: rules.rounds });

/** @param {Rules} rules */
export function decidingFigure({ goal }) {
  if (goal === "lowest_total") return "total";
  return goal === "most_rounds" ? "rounds_won" : "shuts";
}

/**
 * One line: the box, the length and the goal, then whatever else is not as in Classic.
 * @param {{rules: Rules, turn_seconds?: number, coach?: boolean}} table
 */
export function rulesSummary({ rules, turn_seconds, coach }) {
  const always = ["tiles", "rounds", "goal"];
  const parts = shownRules(rules)
    .filter((name) => always.includes(name) || rules[name] !== classic[name])
    .map((name) =>
      name === "tiles" || name === "rounds"
        ? ruleText(name, rules[name])
        : t(/** @type {MessageKey} */ (`summary.${name}.${rules[name]}`)),
    );
  if (turn_seconds) parts.push(clockText(turn_seconds));
  if (coach) parts.push(t("summary.coach"));
  return parts.join(" · ");
}
