/** @import { View } from "../../client/protocol.js" */
import { useRef } from "preact/hooks";

/**
 * The view in which the last box ended, for as long as the next box waits for its first roll.
 * The server moves on within seconds, and a child may need longer to see what happened.
 * @param {View} view
 * @returns {View | null}
 */
export function useLingering(view) {
  const ended = useRef(/** @type {View | null} */ (null));
  const { step, stage } = view.party;
  if (view.me?.status !== "in") ended.current = view;
  else if (stage !== "roll" || step !== (ended.current?.party.step ?? 0) + 1) ended.current = null;
  return ended.current;
}
