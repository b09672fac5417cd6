/** @import { EndedTurn, Reaction, Table, TableEvent } from "../../client/protocol.js" */
import { useRef, useState } from "preact/hooks";
import { isBotsStep } from "./bot_pace.js";

const UPDATES_KEPT = 10;
/** The screen may trail by two rounds, and shows the round before that. */
const TURNS_KEPT = 16;
const REACTIONS_KEPT = 4;
const REACTION_MS = 4000;

/** @typedef {{id: number, table: Table, events: TableEvent[]}} SeenUpdate */

/** What this page has seen happen at a table, which the table itself doesn't hold. */
export function useRecent() {
  const [updates, setUpdates] = useState(/** @type {SeenUpdate[]} */ ([]));
  const [turns, setTurns] = useState(/** @type {EndedTurn[]} */ ([]));
  const [reactions, setReactions] = useState(/** @type {(Reaction & {id: number})[]} */ ([]));
  /** @type {Map<number, number[]>} By step, for checking the dice afterwards. */
  const rolls = useRef(new Map()).current;
  const lastId = useRef(0);

  /**
   * @param {Table} table
   * @param {TableEvent[] | null} events Null for a snapshot.
   */
  function noteUpdate(table, events) {
    const ended = table.last_turn ? [table.last_turn] : [];
    if (!events) return setTurns(ended);
    if (events.length > 0 && !isBotsStep(table, events)) {
      const id = ++lastId.current;
      setUpdates((seen) => [...seen, { id, table, events }].slice(-UPDATES_KEPT));
    }
    for (const event of events) {
      if (event.type === "rolled") rolls.set(event.step, event.dice);
      if (event.type === "turn_ended") setTurns((seen) => [...seen, ...ended].slice(-TURNS_KEPT));
    }
  }

  /** @param {Reaction} reaction */
  function noteReaction(reaction) {
    const id = ++lastId.current;
    setReactions((shown) => [...shown, { ...reaction, id }].slice(-REACTIONS_KEPT));
    setTimeout(() => setReactions((shown) => shown.filter((each) => each.id !== id)), REACTION_MS);
  }

  return { recent: { updates, turns, reactions, rolls }, noteUpdate, noteReaction };
}
