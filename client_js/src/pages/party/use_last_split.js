/** @import { Share } from "../../client/protocol.js" */
import { useRef } from "preact/hooks";

/** @typedef {{round: number, step: number, roll: number[] | null, split: Share[]}} LastSplit */

/**
 * The round's latest split: how many players chose each move. The server shows one for a moment
 * only, and a room needs longer to read it.
 * @param {LastSplit | undefined} party
 */
export function useLastSplit(party) {
  const last = useRef(/** @type {LastSplit | null} */ (null));
  if (!party) return null;
  const { round, step, roll, split } = party;
  if (split.length) last.current = { round, step, roll, split };
  return last.current?.round === round ? last.current : null;
}
