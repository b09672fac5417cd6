/** @import { LobbyRow } from "../../../client/protocol.js" */

const MOST_ON_WALL = 12;
const LINGER_MS = 15000;

/** @typedef {{row: LobbyRow, goneAt: number | null}} Place `row` is the last that was listed. */

/**
 * Which matches the wall shows. Each keeps its place, and stays a while to show its result.
 * @param {Place[]} places
 * @param {LobbyRow[]} playing Newest first.
 * @param {number} now
 * @returns {Place[]}
 */
export function nextPlaces(places, playing, now) {
  const kept = places
    .map(({ row, goneAt }) => {
      const listed = playing.find(({ code }) => code === row.code);
      return { row: listed ?? row, goneAt: listed ? null : (goneAt ?? now) };
    })
    .filter(({ goneAt }) => goneAt === null || now - goneAt < LINGER_MS);
  const added = playing.filter(({ code }) => !kept.some(({ row }) => row.code === code)).reverse();
  return [...kept, ...added.map((row) => ({ row, goneAt: null }))].slice(0, MOST_ON_WALL);
}
