// The page's addresses: what each one means, and how each is written.
/** @import { CodeKind, LobbyCode } from "./protocol.js" */
import { codeIn, keyIn, unescaped } from "./codes.js";

/** What a sentence leaves at the end of a link. */
const CLOSING = /[.,;:!*'"<>)\]}…‘’“”«»。、，！？\s]$/;
/** @type {Record<string, string>} */
const OPENERS = { ")": "(", "]": "[", "}": "{" };

export const MAIN_LOBBY = "main";
export const ME_PATH = "me";
export const WATCH_PATH = "watch";
export const ADMIN_PATH = "admin";
export const PRIVACY_PATH = "privacy";
export const SIGN_IN = "#sign-in";
export const DEVICES = "#devices";

/** @param {string} key It goes in the fragment, which a browser sends to no server. */
export const keyPath = (key) => `${ME_PATH}#key=${key}`;

/**
 * A bracket that the text itself opened stays, as in "class (b)".
 * @param {string} text
 */
export function withoutClosingMarks(text) {
  let rest = text;
  while (CLOSING.test(rest)) {
    const mark = rest.slice(-1);
    if (mark in OPENERS && rest.split(OPENERS[mark]).length >= rest.split(mark).length) break;
    rest = rest.slice(0, -1);
  }
  return rest;
}

/** Each page by the shape of its address, less the code or the name that comes second. */
const PAGES = /** @type {const} */ ({
  t: "table",
  "t/replay": "replay",
  p: "party",
  "p/screen": "party_screen",
  "p/host": "party_host",
  "p/report": "party_report",
  c: "challenge",
  l: "lobby",
  "l/wall": "wall",
  "l/watch": "watch",
  "l/host": "lobby_host",
  "l/league": "lobby_league",
  "l/roster": "lobby_roster",
  "l/progress": "lobby_progress",
  "l/pad": "lobby_pad",
  "l/daily": "lobby_daily",
  "l/challenges": "lobby_challenges",
});

/**
 * Which page an address means. `name` is a code, a lobby's name before it is folded, a date or a tab.
 * @param {string} path From the app's root.
 * @returns {{page: "front" | "daily" | "me" | "admin" | "privacy"
 *   | (typeof PAGES)[keyof typeof PAGES] | "no_table" | "no_party" | "missing", name: string}}
 */
export function placeAt(path) {
  const parts = path.split("/").map(unescaped);
  parts.push(withoutClosingMarks(parts.pop() ?? ""));
  const [kind, name, ...rest] = parts.filter(Boolean);
  if (!kind) return { page: "front", name: "" };
  if (kind.toLowerCase() === "daily" && !rest.length) return { page: "daily", name: name ?? "" };
  if (kind.toLowerCase() === ME_PATH && !name) return { page: "me", name: "" };
  if (kind.toLowerCase() === WATCH_PATH && !name) return { page: "watch", name: MAIN_LOBBY };
  if (kind.toLowerCase() === PRIVACY_PATH && !name) return { page: "privacy", name: "" };
  if (kind.toLowerCase() === ADMIN_PATH && !rest.length) return { page: "admin", name: name ?? "" };
  const shape = [kind, ...rest].join("/").toLowerCase();
  const [, page] = Object.entries(PAGES).find(([known]) => known === shape) ?? [];
  if (!page) return { page: "missing", name: "" };
  if (shape.startsWith("l")) return name ? { page, name } : { page: "missing", name: "" };
  const code = codeIn(name ?? "");
  if (code || page === "challenge") return { page, name: code ?? "" };
  return { page: page.startsWith("party") ? "no_party" : "no_table", name: "" };
}

/**
 * @param {string} code
 * @param {CodeKind | LobbyCode} [found] What the server says that it is. Without that, a table's.
 */
export function pathOfCode(code, found) {
  if (found?.kind === "lobby") return withCode(lobbyPath(found.name), code);
  return `${{ table: "t", party: "p", challenge: "c" }[found?.kind ?? "table"]}/${code}`;
}

/**
 * A lobby's code goes in the fragment, which a browser sends to no server.
 * @param {string} path
 * @param {string | null | undefined} code
 */
export const withCode = (path, code) => (code ? `${path}#code=${code}` : path);

/**
 * The path in a pasted link to one of a lobby's pages, with the code or the key that it carries.
 * @param {string} text
 * @returns {string | null}
 */
export function lobbyLinkIn(text) {
  const [, path, fragment = ""] = /(?:^|\S*\/)(l\/[^\s?#]+)[^\s#]*(#\S*)?/i.exec(text.trim()) ?? [];
  const { page } = placeAt(path ?? "");
  return page === "wall" || page === "watch" || page.startsWith("lobby") ? path + fragment : null;
}

/** @param {string} link */
export const opensOnlyHere = (link) =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);

/**
 * A name may end in punctuation. A slash after it keeps `placeAt` from dropping that.
 * @param {string} name
 * @param {string} [view]
 */
export function lobbyPath(name, view = "") {
  const slash = view || withoutClosingMarks(name) !== name ? "/" : "";
  return `l/${encodeURIComponent(name)}${slash}${view}`;
}

/** @param {string} name A lobby's. */
export const watchPath = (name) => (name === MAIN_LOBBY ? WATCH_PATH : lobbyPath(name, "watch"));

/**
 * Whether an address can carry this name to the server, which judges the rest.
 * @param {string} name
 */
export const fitsInAddress = (name) => !/[/\\?#%]|^\.*$/.test(name);

/**
 * What was typed in place of a code, if it can be a lobby's name and may go into an address.
 * @param {string} text
 */
export function lobbyNameIn(text) {
  const name = withoutClosingMarks(text.trim());
  return fitsInAddress(name) && keyIn(name) === null ? name : null;
}
