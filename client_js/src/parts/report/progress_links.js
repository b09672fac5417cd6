// The addresses of a lobby's progress. They name a child by their id, and never by their label.
import { lobbyPath } from "../../client/links.js";

/** @typedef {{lesson?: string, child?: string}} Place With no `lesson`, it is the whole term. */

/** @returns {Place} */
export const currentPlace = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/**
 * @param {string} name The lobby's.
 * @param {Place} place
 */
export function progressPath(name, place) {
  const fragment = new URLSearchParams(Object.entries(place).filter(([, value]) => value));
  return lobbyPath(name, "progress") + (String(fragment) && `#${fragment}`);
}
