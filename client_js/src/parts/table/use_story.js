/** @import { EndedTurn, Table, TableEvent } from "../../client/protocol.js" */
import { useRef, useState } from "preact/hooks";
import { isBotsStep } from "./bot_pace.js";

const UPDATES_KEPT = 10;
/** The screen may trail by two rounds, and shows the round before that. */
const TURNS_KEPT = 16;

/** @typedef {{id: number, table: Table, events: TableEvent[]}} StoryUpdate */

/** What this page has seen happen at a table, which the table itself no longer holds. */
export function useStory() {
  const [story, setStory] = useState(/** @type {StoryUpdate[]} */ ([]));
  const [turnsSeen, setTurnsSeen] = useState(/** @type {EndedTurn[]} */ ([]));
  const [rollsSeen] = useState(() => new Map());
  const lastId = useRef(0);

  /**
   * @param {Table} table
   * @param {TableEvent[] | null} events Null for a snapshot.
   */
  function addToStory(table, events) {
    const ended = table.last_turn ? [table.last_turn] : [];
    if (!events) return setTurnsSeen(ended);
    if (!isBotsStep(table, events)) {
      const id = ++lastId.current;
      setStory((told) => [...told, { id, table, events }].slice(-UPDATES_KEPT));
    }
    for (const event of events) {
      if (event.type === "rolled") rollsSeen.set(event.step, event.dice);
      if (event.type === "turn_ended") {
        setTurnsSeen((seen) => [...seen, ...ended].slice(-TURNS_KEPT));
      }
    }
  }

  return { story, turnsSeen, rollsSeen, addToStory };
}
