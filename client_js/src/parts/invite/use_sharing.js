import { useRef, useState } from "preact/hooks";

/** @typedef {{currentTarget: HTMLElement}} Click */

/** The first is a change of mind, and the second a tap while the share sheet is opening. */
const HARMLESS_ERRORS = ["AbortError", "InvalidStateError"];

/**
 * Copies the text of the `field`, or opens the device's share sheet with `data`. The `outcome` is
 * "selected" if the text must be copied by hand.
 * @param {ShareData} data
 */
export function useSharing(data) {
  const field = useRef(/** @type {(HTMLInputElement & HTMLTextAreaElement) | null} */ (null));
  const [outcome, setOutcome] = useState(/** @type {"copied" | "selected" | null} */ (null));

  /** @param {Click} click */
  async function copy({ currentTarget: button }) {
    if (!field.current) return;
    // Only what is shown can be selected, and an old browser copies only within the tap.
    field.current.hidden = false;
    field.current.select();
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(field.current.value);
    } catch {
      // Plain HTTP has no `navigator.clipboard`.
      isCopied = document.execCommand("copy");
    }
    setOutcome(isCopied ? "copied" : "selected");
    if (isCopied) button.focus();
  }

  /** @param {Click} click */
  function share({ currentTarget }) {
    navigator.share(data).catch((error) => {
      if (!HARMLESS_ERRORS.includes(error.name)) copy({ currentTarget });
    });
  }

  return { field, outcome, copy, share };
}
