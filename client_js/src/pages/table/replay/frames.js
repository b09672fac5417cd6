/** @import { Table, Update } from "../../../client/protocol.js" */
/** @import { View } from "../../../parts/table/views.js" */
import { viewsOf } from "../../../parts/table/views.js";

/** @typedef {{seq: number, view: View, picked: number[]}} Frame */

const SHOWN = ["started", "rolled", "closed"];

/**
 * A history folded into the moments of its match. A roll's frame shows the tiles chosen for it.
 * @param {Update[]} updates
 * @returns {Frame[]}
 */
export function framesOf(updates) {
  /** @type {Frame[]} */
  const frames = [];
  let table = /** @type {Table} */ ({});
  for (const { seq, events, changes } of updates) {
    const before = table;
    table = { ...table, ...changes };
    if (!changes.stopped && !events.some(({ type }) => SHOWN.includes(type))) continue;
    const closed = events.find((event) => event.type === "closed")?.tiles;
    if (closed && frames.length) frames[frames.length - 1].picked = closed;
    for (const view of viewsOf(before, table, events)) {
      if (view.ended || !view.passing) frames.push({ seq, view, picked: [] });
    }
  }
  return frames;
}

/**
 * The frame in which the choice that became update `seq` was being made.
 * @param {Frame[]} frames
 * @param {number} seq
 */
export const frameBefore = (frames, seq) =>
  Math.max(0, frames.filter((frame) => frame.seq < seq).length - 1);
