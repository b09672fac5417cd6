/** @import { Level } from "../protocol.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { LEVELS } from "../protocol.js";
import { Stored } from "./stored.js";

/**
 * One choice that this device remembers.
 * @template T
 */
class Preference {
  /** @type {Set<(value: T) => void>} */
  listeners = new Set();
  /** @type {Stored<T>} */
  #stored;
  #usual;
  /** @type {{value: T, onSet: (value: T) => void} | null} */
  #override = null;

  /**
   * @param {string} name
   * @param {T} usual
   * @param {readonly T[]} choices
   */
  constructor(name, usual, choices) {
    this.#stored = new Stored(name, (value) => choices.includes(value));
    this.#usual = usual;
  }

  get = () => this.#override?.value ?? this.#stored.read() ?? this.#usual;

  /** @param {T} value */
  set = (value) => {
    if (this.#override) this.#override.onSet(value);
    else this.#stored.write(value);
    this.#tell(value);
  };

  /**
   * Uses `value` in place of the stored choice for a while. The stored choice doesn't change.
   * @param {T} value
   * @param {(value: T) => void} onSet Is given what is chosen meanwhile.
   * @returns {() => void} Ends it.
   */
  override(value, onSet) {
    this.#override = { value, onSet };
    this.#tell(value);
    return () => {
      this.#override = null;
      this.#tell(this.get());
    };
  }

  /** @param {T} value */
  #tell(value) {
    for (const listener of this.listeners) listener(value);
  }
}

/**
 * @template T
 * @param {Preference<T>} preference
 * @returns {[T, (value: T) => void]}
 */
export function usePreference(preference) {
  const [value, setValue] = useState(preference.get);
  useLayoutEffect(() => {
    preference.listeners.add(setValue);
    return () => void preference.listeners.delete(setValue);
  }, [preference]);
  return [value, preference.set];
}

export const HELP_STEPS = /** @type {const} */ (["off", "pips", "total", "sum", "fits"]);

/** @typedef {typeof HELP_STEPS[number]} HelpStep */

/** @param {HelpStep} step */
export const showsSum = (step) => step === "sum" || step === "fits";

const SWITCH = [true, false];

export const reactionsMuted = new Preference("reactions_muted", false, SWITCH);
export const chanceShown = new Preference("chance_shown", false, SWITCH);
export const soundOn = new Preference("sound_on", true, SWITCH);
export const shortcutsOn = new Preference("shortcuts_on", true, SWITCH);
export const botLevel = new Preference("bot_level", /** @type {Level} */ ("medium"), LEVELS);
export const helpStep = new Preference("help_step", /** @type {HelpStep} */ ("off"), HELP_STEPS);
export const quickMovesOn = new Preference("quick_moves", false, SWITCH);
export const hasPlayedTurn = new Preference("has_played_turn", false, SWITCH);
/** Whether a match alone or against a bot has the coach. */
export const soloCoach = new Preference("solo_coach", false, SWITCH);
