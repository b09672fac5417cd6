/** @import { EndedTurn, Reaction, Table, TableEvent } from "../../client/protocol.js" */
import { useRef, useState } from "preact/hooks";
import { waitsForBots } from "./bot_pace.js";
import { REACTION_MS } from "./emotes.js";

const UPDATES_KEPT = 10;
const REACTIONS_KEPT = 4;

/** @typedef {{id: number, table: Table, events: TableEvent[]}} SeenUpdate */

/** What this page has seen happen at a table, which the table itself doesn't hold. */
export function useRecent() {
  const [updates, setUpdates] = useState(/** @type {SeenUpdate[]} */ ([]));
  const [reactions, setReactions] = useState(/** @type {(Reaction & {id: number})[]} */ ([]));
  /** @type {Map<number, number[]>} By step, for checking the dice afterwards. */
  const rolls = useRef(new Map()).current;
  /** @type {WeakMap<Table, EndedTurn[]>} Each seat's last turn as of that table, oldest first. */
  const turnsAt = useRef(new WeakMap()).current;
  const turns = useRef(/** @type {EndedTurn[]} */ ([]));
  const lastId = useRef(0);

  /**
   * @param {Table} table
   * @param {TableEvent[] | null} events Null for a snapshot.
   */
  function noteUpdate(table, events) {
    const last = table.last_turn;
    const others = events ? turns.current.filter(({ seat }) => seat !== last?.seat) : [];
    turns.current = last ? [...others, last] : [];
    turnsAt.set(table, turns.current);
    if (!events?.length) return;
    // Against bots alone, a bot's turn is told by how it ends.
    const isBotsStep = waitsForBots(table) && events.every((e) => "by" in e && e.by === "bot");
    if (!isBotsStep) {
      const id = ++lastId.current;
      setUpdates((seen) => [...seen, { id, table, events }].slice(-UPDATES_KEPT));
    }
    for (const event of events) if (event.type === "rolled") rolls.set(event.step, event.dice);
  }

  /** @param {Reaction} reaction */
  function noteReaction(reaction) {
    const id = ++lastId.current;
    setReactions((shown) => [...shown, { ...reaction, id }].slice(-REACTIONS_KEPT));
    setTimeout(() => setReactions((shown) => shown.filter((each) => each.id !== id)), REACTION_MS);
  }

  return { recent: { updates, turnsAt, reactions, rolls }, noteUpdate, noteReaction };
}
