/** @import { Odds, Rules } from "../../../client/protocol.js" */
import { ODDS_RULES } from "../../../client/protocol.js";
import { useAnswer } from "../../../ui/use_answer.js";

/**
 * @param {Rules} rules
 * @param {{open: number[], dice: number[] | null} | null} position Null asks nothing.
 * @returns {ReturnType<typeof useAnswer<Odds>>}
 */
export function useOdds(rules, position) {
  const chosen = ODDS_RULES.filter((name) => name in rules); // A stored history may lack some.
  const asked = {
    ...Object.fromEntries(chosen.map((name) => [name, rules[name]])),
    open: position?.open,
    roll: position?.dice,
  };
  const query = Object.entries(asked).map(([name, value]) => `${name}=${value ?? ""}`);
  return useAnswer(position && `api/odds?${query.join("&")}`);
}
