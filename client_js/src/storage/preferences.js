/** @import { Level } from "../protocol.js" */
import { useState } from "preact/hooks";
import { LEVELS } from "../protocol.js";
import { Stored } from "./stored.js";

/** @param {unknown} value */
const isSwitch = (value) => typeof value === "boolean";

/**
 * Makes a hook for one choice that this device remembers.
 * @template T
 * @param {string} name
 * @param {T} usual
 * @param {(value: any) => boolean} isValid
 * @returns {() => [T, (value: T) => void]}
 */
function preference(name, usual, isValid) {
  /** @type {Stored<T>} */
  const stored = new Stored(name, isValid);
  return function usePreference() {
    const [value, setValue] = useState(() => stored.read() ?? usual);
    return [
      value,
      (chosen) => {
        stored.write(chosen);
        setValue(chosen);
      },
    ];
  };
}

export const HELP_STEPS = /** @type {const} */ (["off", "pips", "total", "sum", "fits"]);

/** @typedef {typeof HELP_STEPS[number]} HelpStep */

export const useReactionsMuted = preference("reactions_muted", false, isSwitch);
export const useChanceShown = preference("chance_shown", false, isSwitch);
export const useBotLevel = preference("bot_level", /** @type {Level} */ ("medium"), (value) =>
  LEVELS.includes(value),
);
export const useHelpStep = preference("help_step", /** @type {HelpStep} */ ("off"), (value) =>
  HELP_STEPS.includes(value),
);
