// Shut the Box under the default rules, for both rivals and the load.
export const SEATS = 4;
export const ROUNDS = 20;
export const FULL_BOX = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {(tiles: number[]) => number} */
export const sum = (tiles) => tiles.reduce((total, tile) => total + tile, 0);

/** @type {(open: number[], total: number) => number[][]} */
export function legalMoves(open, total) {
  if (total === 0) return [[]];
  return open.flatMap((tile, index) =>
    tile > total ? [] : legalMoves(open.slice(index + 1), total - tile).map((r) => [tile, ...r]),
  );
}

/** @type {(open: number[], count: number) => boolean} */
export const mayRoll = (open, count) => count === 2 || (count === 1 && Math.max(...open) <= 6);

/** @type {(moves: number[][], tiles: number[]) => boolean} */
export const isLegal = (moves, tiles) => moves.some((move) => move.join() === tiles.join());
