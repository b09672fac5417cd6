/** @import { Odds, Rules } from "../../protocol.js" */
import { useAnswer } from "../../ui/use_answer.js";

/**
 * @param {Rules} rules
 * @param {{open: number[], dice: number[] | null} | null} position Null asks nothing.
 * @returns {ReturnType<typeof useAnswer<Odds>>}
 */
export function useOdds({ tiles, one_die, split, scoring, goal }, position) {
  const asked = {
    tiles,
    one_die,
    split,
    scoring,
    goal,
    open: position?.open,
    roll: position?.dice,
  };
  const query = Object.entries(asked).map(([name, value]) => `${name}=${value ?? ""}`);
  return useAnswer(position && `api/odds?${query.join("&")}`);
}
