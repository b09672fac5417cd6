/** @import { Rules, Turn } from "../protocol.js" */

/** @param {number[]} values Such as dice, tiles or scores. */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * The move that the server offers with just these tiles, if there is one.
 * @param {Pick<Turn, "moves">} turn
 * @param {number[]} picked
 */
export const moveOf = ({ moves }, picked) =>
  moves.find(
    (move) => move.length === picked.length && move.every((tile) => picked.includes(tile)),
  );

/**
 * The tiles that could join those picked, going by the moves that the server offers.
 * @param {Pick<Turn, "moves">} turn
 * @param {number[]} picked
 */
export const fittingTiles = ({ moves }, picked) =>
  moves
    .filter((move) => picked.every((tile) => move.includes(tile)))
    .flat()
    .filter((tile) => !picked.includes(tile));

/**
 * The other ways to split a roll never close more than two tiles anyway.
 * @param {Rules} rules
 */
export const limitsToTwo = ({ split, two_at_most }) => split === "any" && two_at_most;

/**
 * Whether a house rule forbids these tiles, whatever else is picked. A wrong sum breaks no rule,
 * and is judged only when the player closes, because the sums are the game.
 * @param {Rules} rules
 * @param {Pick<Turn, "moves">} turn
 * @param {number[]} picked
 */
export function breaksRule(rules, turn, picked) {
  if (rules.split === "any") return limitsToTwo(rules) && picked.length > 2;
  return picked.length > 0 && !moveOf(turn, picked) && fittingTiles(turn, picked).length === 0;
}

/**
 * Whether this tile is the one that takes the picks past the total. A tile that is a move by itself
 * doesn't, since the player has changed their mind and has yet to put the others back.
 * @param {Pick<Turn, "dice" | "moves">} turn
 * @param {number[]} picked
 * @param {number} tile
 */
export function overshoots(turn, picked, tile) {
  const missing = sum(turn.dice ?? []) - sum(picked);
  return missing >= 0 && tile > missing && !moveOf(turn, [tile]);
}
