/** @import { Rules } from "../../client/protocol.js" */
/** @import { MessageKey } from "./translate.js" */
import { oneDieRule, PRESETS, shownRules, showsRounds } from "../../client/game/rules.js";
import { MAIN_LOBBY } from "../../client/links.js";
import { t } from "./translate.js";

/**
 * @param {keyof Rules} name
 * @param {Rules[keyof Rules]} value
 */
export const ruleText = (name, value) =>
  name === "tiles" || name === "rounds"
    ? t(`rules.${name}.value`, { count: Number(value) })
    : t(/** @type {MessageKey} */ (`rules.${name}.${value}`));

/**
 * A rule as it applies, since the other rules can override `one_die`.
 * @param {keyof Rules} name
 * @param {Rules} rules
 */
export const ruleInForce = (name, rules) =>
  name === "one_die" ? t(`rules.one_die.${oneDieRule(rules)}`) : ruleText(name, rules[name]);

/** @param {number} seconds */
export const clockText = (seconds) =>
  seconds ? t("new.seconds", { count: seconds }) : t("new.no_clock");

/** @param {string | null} lobby */
export function listingText(lobby) {
  if (lobby === MAIN_LOBBY) return t("listing.main");
  return lobby ? t("listing.in", { name: lobby }) : t("listing.private");
}

/**
 * @param {Rules} rules
 * @param {number} round
 */
export const roundText = (rules, round) =>
  t(showsRounds(rules) ? "turn.round_of" : "turn.round", { round, rounds: rules.rounds });

/**
 * One line: the box, the length and the goal, then whatever else is not as in Classic.
 * @param {{rules: Rules, turn_seconds?: number, coach?: boolean}} table
 */
export function rulesSummary({ rules, turn_seconds, coach }) {
  const always = ["tiles", "rounds", "goal"];
  const parts = shownRules(rules)
    .filter((name) => always.includes(name) || rules[name] !== PRESETS.classic[name])
    .map((name) =>
      name === "tiles" || name === "start" || name === "rounds"
        ? ruleText(name, rules[name])
        : t(/** @type {MessageKey} */ (`summary.${name}.${rules[name]}`)),
    );
  if (turn_seconds) parts.push(clockText(turn_seconds));
  if (coach) parts.push(t("summary.coach"));
  // The first space doesn't break, so that no line starts with a dot.
  return parts.join("\u00a0· ");
}
