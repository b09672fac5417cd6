import { PRESETS } from "../../client/game/rules.js";

const usual = /** @type {const} */ ({
  rules: { ...PRESETS.classic, rounds: 3 },
  names: "typed",
  dice: "same",
  helper: "off",
  turn_seconds: 0,
});

/** What a host picks from, before any details. */
export const OCCASIONS = /** @type {const} */ ({
  class: { ...usual, names: "made_up" },
  young: { ...usual, names: "made_up", rules: PRESETS.small },
  pub: { ...usual, rules: PRESETS.classic, turn_seconds: 20 },
  family: { ...usual, dice: "own" },
});
