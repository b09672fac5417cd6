/** @import { Reaction } from "../../client/protocol.js" */
import { useRef, useState } from "preact/hooks";

const MOST_SHOWN = 4;
const SHOWN_MS = 4000;

/** The reactions of the last few seconds. */
export function useReactions() {
  const [reactions, setReactions] = useState(/** @type {(Reaction & {id: number})[]} */ ([]));
  const lastId = useRef(0);

  /** @param {Reaction} reaction */
  function addReaction(reaction) {
    const id = ++lastId.current;
    setReactions((shown) => [...shown, { ...reaction, id }].slice(-MOST_SHOWN));
    setTimeout(() => setReactions((shown) => shown.filter((each) => each.id !== id)), SHOWN_MS);
  }

  return { reactions, addReaction };
}
