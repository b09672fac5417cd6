import { useLayoutEffect, useState } from "preact/hooks";
import { root } from "../site.js";
import { t } from "../text/translate.js";

const currentPath = () => location.pathname.slice(new URL(root).pathname.length);

/** The form for a new table has an address, so that Back closes it. Leaving it replaces it. */
export const NEW_TABLE = "?new";
export const showsNewTable = () => location.search === NEW_TABLE;

/**
 * Moves within the page, so that a secret that could not be stored is not lost on the way.
 * @param {string} path From the app's root.
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = showsNewTable() } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", root + path);
  redraw();
  scrollTo(0, 0);
}

export const redraw = () => dispatchEvent(new PopStateEvent("popstate"));

export function usePath() {
  const [{ path }, setPlace] = useState({ path: currentPath() });
  useLayoutEffect(() => {
    const follow = () => setPlace({ path: currentPath() });
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

/** @param {string | undefined} title */
export function usePageTitle(title) {
  const text = title ? t("app.page_title", { title }) : t("app.name");
  useLayoutEffect(() => {
    document.title = text;
  }, [text]);
}
