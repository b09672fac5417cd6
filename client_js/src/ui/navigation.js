/** @import { Reply } from "../client/api.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { root, site } from "../client/site.js";
import { t } from "./text/translate.js";

export const currentPath = () => location.pathname.slice(new URL(root).pathname.length);

let moves = 0;
// Back and Forward count as going elsewhere, but the event that `redraw` sends does not.
addEventListener("popstate", (event) => event.isTrusted && moves++);

/** The form for a new table has an address, so that Back closes it. The next page replaces it. */
export const NEW_TABLE = "?new";
export const showsNewTable = () => location.search === NEW_TABLE;
/** Keeps a party's screen on its result, even if another party has followed it. */
export const PODIUM = "?podium";
export const NEW_PARTY = "?party";
export const showsNewParty = () => location.search === NEW_PARTY;
export const NEW_CHALLENGE = "?challenge";
export const showsNewChallenge = () => location.search === NEW_CHALLENGE;
export const NEW_LOBBY = "?lobby";
/** The front page's menus, which Back closes and the next page replaces, as it does a form. */
export const MENUS = { play: "?play", host: "?host", public: "?public", waiting: "?waiting" };
export const showsMenu = () => Object.values(MENUS).includes(location.search);

const showsForm = () => [NEW_TABLE, NEW_PARTY, NEW_CHALLENGE, NEW_LOBBY].includes(location.search);

/**
 * Moves within the page, so that a secret that could not be stored is not lost on the way.
 * @param {string} path From the app's root.
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = showsForm() || showsMenu() } = {}) {
  moves++;
  history[replace ? "replaceState" : "pushState"](null, "", root + path);
  redraw();
  scrollTo(0, 0);
}

export const redraw = () => dispatchEvent(new PopStateEvent("popstate"));

/**
 * Call it before awaiting an answer that leads to another page. Go only if that is still wanted.
 * @returns {() => boolean} False once the person has gone elsewhere, or this is called again.
 */
export function beginNavigation() {
  const move = ++moves;
  return () => move === moves;
}

/**
 * Goes where a request's answer leads, unless the person has gone elsewhere meanwhile.
 * @template T
 * @param {Promise<Reply<T>>} request
 * @param {(answer: T) => void} follow
 * @returns The refusal, if there is one that still matters.
 */
export async function navigateAfter(request, follow) {
  const isStillWanted = beginNavigation();
  const reply = await request;
  if (!isStillWanted()) return;
  if (!reply.refusal) follow(reply.answer);
  return reply.refusal;
}

/**
 * Puts a page's canonical path in the address bar, since people copy links from there.
 * @param {string | null} path
 */
export function useAddress(path) {
  useLayoutEffect(() => {
    if (path && path !== currentPath()) {
      history.replaceState(history.state, "", root + path + location.search + location.hash);
    }
  });
}

export function usePath() {
  const [{ path }, setPlace] = useState({ path: currentPath() });
  useLayoutEffect(() => {
    const follow = () => setPlace({ path: currentPath() });
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

/** @param {string} [title] */
export function usePageTitle(title = site.site_name) {
  const text = title ? t("app.page_title", { title }) : t("app.name");
  useLayoutEffect(() => {
    document.title = text;
  }, [text]);
}
