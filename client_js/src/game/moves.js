/** @import { Turn } from "../protocol.js" */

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
