/**
 * Calls `check` when the tab comes back into view or the network returns.
 * @param {() => void} check
 * @returns {() => void} Stops it.
 */
export function onWaking(check) {
  const woke = () => document.hidden || check();
  document.addEventListener("visibilitychange", woke);
  addEventListener("online", woke);
  return () => {
    document.removeEventListener("visibilitychange", woke);
    removeEventListener("online", woke);
  };
}
