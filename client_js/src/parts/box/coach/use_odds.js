/** @import { Rules, Table, Turn } from "../../../client/protocol.js" */
import { useState } from "preact/hooks";
import { ODDS_RULES } from "../../../client/protocol.js";
import { useApi } from "../../../ui/loading.jsx";

/**
 * @param {Rules} rules
 * @param {{open: number[], dice: number[] | null} | null} position Null asks nothing.
 */
export function useOdds(rules, position) {
  const bearing = Object.fromEntries(ODDS_RULES.map((name) => [name, rules[name]]));
  const query = position && { ...bearing, open: position.open, roll: position.dice ?? undefined };
  return useApi("GET /api/odds", query && { query });
}

/** @typedef {ReturnType<typeof useCoach>} Coaching */

/**
 * The coach's odds. They are fetched only when the player asks, and only for that decision.
 * @param {Pick<Table, "coach" | "rules">} options
 * @param {Turn | null} turn The decision that this device can make now.
 */
export function useCoach({ coach, rules }, turn) {
  const [askedAt, setAskedAt] = useState(0);
  const isAsked = turn?.step === askedAt;
  return {
    ...useOdds(rules, isAsked ? turn : null),
    isAsked,
    toggle: coach && turn ? () => setAskedAt(isAsked ? 0 : turn.step) : undefined,
  };
}
