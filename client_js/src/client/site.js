/** @import { Site } from "./protocol.js" */

/** The app may be served under any path, and this script is always in its `assets` folder. */
export const root = new URL("..", import.meta.url).href;

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "{}");

/** @param {string} path */
export const socketUrl = (path) => root.replace(/^http/, "ws") + path;

/** @param {string} code The table's. Its socket is also told what this person may do. */
export const playersSocketUrl = (code) => socketUrl(`ws/tables/${code}?offers`);

/**
 * The address to give other people, which may not be the one that this browser used.
 * @param {string} path
 */
export const publicUrl = (path) => (site.public_url ?? root) + path;

/**
 * The same for pasting into a chat. It names the page's language, since a chat app fetches a
 * link's preview without saying which language its reader has.
 * @param {string} path
 */
export function sharedUrl(path) {
  const { lang } = document.documentElement;
  return publicUrl(lang === "en" ? path : path.replace(/#|$/, `?lang=${lang}$&`));
}
