import { useLayoutEffect, useState } from "preact/hooks";

const CHANGING = "changing";
const isChanging = () => history.state === CHANGING;

/**
 * Whether "Change the table" is open. It has an entry in the browser's history, so Back closes it.
 * @returns {[boolean, () => void, () => void]} That, and the ways to open and to close it.
 */
export function useChanging() {
  const [changing, setChanging] = useState(isChanging);
  function open() {
    history.pushState(CHANGING, "");
    setChanging(true);
  }
  function close() {
    if (!isChanging()) return;
    // Going back takes a moment, in which a second call must not go back again.
    history.replaceState(null, "");
    history.back();
  }
  useLayoutEffect(() => {
    const follow = () => setChanging(isChanging());
    addEventListener("popstate", follow);
    return () => {
      removeEventListener("popstate", follow);
      close();
    };
  }, []);
  return [changing, open, close];
}
