import { useLayoutEffect } from "preact/hooks";
import { shortcutsOn } from "../storage/preferences.js";

/** The key for each tile, from 1. */
export const TILE_KEYS = [..."1234567890qw"];

/** @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  // French keyboards need Shift for a digit.
  return /^Digit\d$/.test(code) ? code.slice(-1) : key.toLowerCase();
}

/** @param {Record<string, (() => unknown) | undefined>} actions By key, in lower case. */
export function useShortcuts(actions) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const [key, target] = [keyOf(event), /** @type {Element} */ (event.target)];
      const isCommand = event.ctrlKey || event.metaKey || event.altKey;
      const isTaken =
        target.closest("input:not([type=checkbox]), select, dialog") ||
        (key === "enter" && target.closest("a, button, input, summary"));
      if (!actions[key] || isCommand || isTaken || !shortcutsOn.get()) return;
      event.preventDefault();
      if (!event.repeat) actions[key]();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
