import { useEffect } from "preact/hooks";

/**
 * A deed often takes away the row whose button was pressed. This gives the focus to the nearest
 * row or card that is left, so that a keyboard or a screen reader doesn't start again at the top.
 * @param {{current: HTMLElement | null}} ref It holds all the cards.
 */
export function useKeptFocus(ref) {
  useEffect(() => {
    const root = /** @type {HTMLElement} */ (ref.current);
    /** @type {HTMLElement[]} What last had the focus, and then all that was around it. */
    let path = [];
    root.addEventListener("focusin", (event) => {
      path = event.composedPath().filter((it) => it instanceof HTMLElement);
    });
    const observer = new MutationObserver(() => {
      if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
      const heir = path.find((it) => it.isConnected && it.matches("li, .card")) ?? root;
      heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    });
    observer.observe(root, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
