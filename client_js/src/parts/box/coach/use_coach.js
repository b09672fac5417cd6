/** @import { Table, Turn } from "../../../client/protocol.js" */
import { useState } from "preact/hooks";
import { useOdds } from "./use_odds.js";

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
