/** @import { Records } from "../../client/game/tally.js" */
import { beatsMatch, rulesKey } from "../../client/game/tally.js";
import { readRecords } from "../../client/storage/records.js";

/**
 * Adding the tallies would count twice whatever the two devices have already shared.
 * @param {Records} ours
 * @param {Records} theirs
 * @returns {Records}
 */
const better = (ours, theirs) => ({
  ...(theirs.matches > ours.matches ? theirs : ours),
  best_round: Math.min(ours.best_round, theirs.best_round),
  best_match: beatsMatch(ours.rules, theirs.best_match ?? null, ours.best_match ?? null)
    ? theirs.best_match
    : ours.best_match,
});

/**
 * For each set of rules, the better bests and the tally with more matches. An entry of ours that
 * this release can't read stays as it is.
 * @param {any[]} ours
 * @param {any[]} theirs
 */
export function mergeRecords(ours, theirs) {
  const merged = [...ours];
  for (const records of theirs.flatMap((entry) => readRecords(entry) ?? [])) {
    const key = rulesKey(records.rules);
    const at = merged.findIndex((entry) => readRecords(entry) && rulesKey(entry.rules) === key);
    if (at < 0) merged.push(records);
    else merged[at] = better(merged[at], records);
  }
  return merged;
}
