/** @import { Odds, Rules } from "../../protocol.js" */
import { DEFAULT_RULES, ODDS_RULES } from "../../protocol.js";
import { useAnswer } from "../../ui/use_answer.js";

/**
 * @param {Rules} rules
 * @param {{open: number[], dice: number[] | null} | null} position Null asks nothing.
 * @returns {ReturnType<typeof useAnswer<Odds>>}
 */
export function useOdds(rules, position) {
  // During an upgrade, an older server refuses a rule that it doesn't know, even at its default.
  const chosen = ODDS_RULES.filter((name) => name in rules && rules[name] !== DEFAULT_RULES[name]);
  const asked = {
    ...Object.fromEntries(chosen.map((name) => [name, rules[name]])),
    open: position?.open,
    roll: position?.dice,
  };
  const query = Object.entries(asked).map(([name, value]) => `${name}=${value ?? ""}`);
  return useAnswer(position && `api/odds?${query.join("&")}`);
}
