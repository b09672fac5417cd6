// How far a game at a real box has got.
/** @import { Pad, PadLine } from "../../../client/protocol.js" */
import { timeNow } from "../../../client/storage/clock.js";

/**
 * @typedef {Pick<Pad, "id" | "title" | "rounds" | "players">} Sheet What is written on a pad.
 * @typedef {{player: string, round: number}} Cell Its `round` counts from 0.
 */

/** A pad that nobody has written on for this long was left at the end of a night. */
const FORGOTTEN_MS = 2 * 3600 * 1000;

/** @param {Pad} pad */
export const isLive = (pad) => timeNow().getTime() - pad.changed_at < FORGOTTEN_MS;

/** @param {PadLine} line */
export const totalOf = ({ scores }) =>
  scores.reduce((/** @type {number} */ total, score) => total + (score ?? 0), 0);

/** @param {PadLine} line */
export const hasPlayed = ({ scores }) => scores.some((score) => score !== null);

/** @type {(pad: Sheet, cell: Cell) => number | null} */
export const scoreAt = ({ players }, { player, round }) =>
  players.find((line) => line.player === player)?.scores[round] ?? null;

/** @param {Sheet} pad */
export const roundsOf = ({ rounds }) => Array.from({ length: rounds }, (_, round) => round);

/**
 * Whose go it is. Play goes on from the latest score, and comes back for any gaps at the end.
 * @param {Sheet} pad
 * @returns {Cell | undefined}
 */
export function nextCell(pad) {
  const cells = roundsOf(pad).flatMap((round) =>
    pad.players.map(({ player }) => ({ player, round })),
  );
  const isEmpty = cells.map((cell) => scoreAt(pad, cell) === null);
  const afterLatest = isEmpty.lastIndexOf(false) + 1;
  return cells[afterLatest] ?? cells[isEmpty.indexOf(true)];
}
