const MOST_ON_WALL = 12;
const LINGER_MS = 15000;

/** @typedef {{code: string, goneAt: number | null}} Place */

/**
 * Which matches the wall shows. Each keeps its place, and stays a while to show its result.
 * @param {Place[]} places
 * @param {string[]} playing The codes of the matches in play, newest first.
 * @param {number} now
 * @returns {Place[]}
 */
export function nextPlaces(places, playing, now) {
  const kept = places
    .map(({ code, goneAt }) => ({ code, goneAt: playing.includes(code) ? null : (goneAt ?? now) }))
    .filter(({ goneAt }) => goneAt === null || now - goneAt < LINGER_MS);
  const added = playing.filter((code) => !kept.some((place) => place.code === code)).reverse();
  return [...kept, ...added.map((code) => ({ code, goneAt: null }))].slice(0, MOST_ON_WALL);
}
