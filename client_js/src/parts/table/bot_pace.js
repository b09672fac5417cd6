/** @import { Table, TableEvent } from "../../client/protocol.js" */
/** @import { View } from "./views.js" */
import { viewsOf } from "./views.js";

// A turn with quick moves takes a person about seven seconds. These keep the bots' share of a
// round under a quarter, however many bots there are.
const LONE_BOT_MOVE_MS = 200;
const LONE_BOT_END_MS = 1000;
const ALL_BOTS_ENDS_MS = 1800;
/** Enough to read, since it stays under the box for the whole of the next turn. */
const OWN_END_MS = 1500;

/** @param {Table} table */
const botCount = ({ seats }) => seats.filter((seat) => seat?.bot).length;

/**
 * Whether it is one person against bots, so that nobody else minds the pace.
 * @param {Table} table
 */
export const isAgainstBots = (table) =>
  botCount(table) > 0 && table.seats.filter((seat) => seat && !seat.bot).length === 1;

/** @param {Table} table */
export const waitsForBots = (table) =>
  isAgainstBots(table) && Boolean(table.turn && table.seats[table.turn.seat]?.bot);

/**
 * An update's views. Against bots alone, theirs are brief: one bot shows each move, and several
 * show only how their turns end.
 * @param {Table} before
 * @param {Table} table
 * @param {TableEvent[]} events
 * @param {boolean} isLearning Whether the person needs all the time there is for their own sums.
 * @returns {View[]}
 */
export function pacedViews(before, table, events, isLearning) {
  const views = viewsOf(before, table, events);
  if (!isAgainstBots(table)) return views;
  const bots = botCount(table);
  return views.map((view) => {
    const isEnd = view.ended && view.passing;
    if (!table.seats[view.seat]?.bot) {
      const isShut = view.open.length === 0;
      return isEnd && !isShut && !isLearning ? { ...view, ms: OWN_END_MS } : view;
    }
    const brief = { ...view, brief: true, ms: 0 };
    if (isEnd) return { ...brief, ms: bots > 1 ? ALL_BOTS_ENDS_MS / bots : LONE_BOT_END_MS };
    if (bots > 1 || view.events[0]?.type !== "closed") return brief;
    return { ...brief, dice: before.turn?.dice ?? null, ms: LONE_BOT_MOVE_MS };
  });
}
