/** @import { EndedTurn } from "../../../client/protocol.js" */

/**
 * Each seat's latest turn, oldest first, as far as the screen has got.
 * @param {EndedTurn[]} seen In order. It may run ahead of the screen, or have gaps.
 * @param {EndedTurn} last The one that the screen has got to.
 */
export function latestTurns(seen, last) {
  const at = seen.findIndex(({ seat, round }) => seat === last.seat && round === last.round);
  const turns = [...seen.slice(0, Math.max(at, 0)), last];
  return turns.filter(({ seat }, index) => turns.slice(index + 1).every((t) => t.seat !== seat));
}
