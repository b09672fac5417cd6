import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on, where the browser can. Plain HTTP and a low battery both rule it out.
 * @param {boolean} wanted
 */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let held;
    const release = () => held?.then((lock) => lock?.release());
    // The browser lets go whenever the page is hidden.
    function hold() {
      if (document.hidden) return;
      release();
      held = navigator.wakeLock?.request("screen").catch(() => null);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      release();
    };
  }, [wanted]);
}
