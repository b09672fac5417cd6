/** @import { Rules } from "../../../client/protocol.js" */
import { ODDS_RULES } from "../../../client/protocol.js";
import { useApi } from "../../../ui/use_api.js";

/**
 * @param {Rules} rules
 * @param {{open: number[], dice: number[] | null} | null} position Null asks nothing.
 */
export function useOdds(rules, position) {
  const bearing = Object.fromEntries(ODDS_RULES.map((name) => [name, rules[name]]));
  const query = position && { ...bearing, open: position.open, roll: position.dice ?? undefined };
  return useApi("GET /api/odds", query && { query });
}
