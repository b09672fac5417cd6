import { useLayoutEffect } from "preact/hooks";
import { shortcutsOn, soundOn } from "../../../client/storage/preferences.js";

/** The key for each tile, from 1. */
export const TILE_KEYS = [..."1234567890qw"];

const LATIN_LETTER = /^[a-zÀ-ɏ]$/i;

/**
 * A key goes by its Latin letter where it has one, and otherwise by its place on the keyboard.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function keyOf({ key, code }) {
  // French keyboards need Shift for a digit.
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  // Greek and Hebrew ones have punctuation on Q and W. A French one has its comma on M.
  const byPlace = /^Key[QW]$/.test(code) || (/^Key/.test(code) && !/^[ -~]$/.test(key));
  return (byPlace && !LATIN_LETTER.test(key) ? code.slice(-1) : key).toLowerCase();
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

export const useSoundKey = () => useShortcuts({ m: () => soundOn.set(!soundOn.get()) });
