/** @import { EndedTurn, Table, TableEvent } from "../../client/protocol.js" */
import { startingTiles } from "../../client/game/rules.js";

/**
 * What is on the screen at one moment, which may trail the table that the server has.
 * @typedef {object} View
 * @property {Table} table
 * @property {number} seat Whose box is shown.
 * @property {number} round
 * @property {number[]} open
 * @property {number[] | null} dice
 * @property {EndedTurn | null} ended Set while the box is that of a turn that is over.
 * @property {boolean} passing Another view of the same update follows, so nobody can move yet.
 * @property {TableEvent[]} events What led here.
 * @property {number} ms How long it stays before a later view may replace it.
 * @property {boolean} [brief] It is already as short as it can be, and is no reason to hurry.
 */

export const ROLL_MS = 800;
const CLOSE_MS = 450;
export const TURN_END_MS = 2800;

/**
 * @param {Table} table
 * @returns {View}
 */
export function restingView(table) {
  const ended = table.turn ? null : table.last_turn;
  const {
    seat = 0,
    round = 0,
    open = startingTiles(table.rules),
    dice = null,
  } = table.turn ?? ended ?? {};
  return { table, seat, round, open, dice, ended, passing: false, events: [], ms: 0 };
}

/**
 * One update, told as a person would tell it: the dice, then what they meant, then the next box.
 * @param {Table} before
 * @param {Table} table
 * @param {TableEvent[]} events
 * @returns {View[]}
 */
export function viewsOf(before, table, events) {
  /** @param {string} type */
  const has = (type) => events.some((event) => event.type === type);
  const resting = restingView(table);
  const ended = table.last_turn;
  if (!ended || !has("turn_ended")) {
    return [{ ...resting, events, ms: has("rolled") ? ROLL_MS : has("closed") ? CLOSE_MS : 0 }];
  }
  const { seat, round, open, dice } = ended;
  const box = { seat, round, open, dice, passing: true };
  const roll = { ...box, table: before, ended: null, events: events.slice(0, 1), ms: ROLL_MS };
  const verdict = { ...box, table, ended, events, ms: TURN_END_MS };
  return has("rolled") ? [roll, verdict, resting] : [verdict, resting];
}
