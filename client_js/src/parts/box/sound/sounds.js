import { soundOn } from "../../../client/storage/preferences.js";
import { chime, knock, wake } from "./synth.js";

/**
 * @param {number[]} pitches
 * @param {number} gap
 */
function tune(pitches, gap) {
  for (const [index, pitch] of pitches.entries()) {
    chime({ at: index * gap, pitch, lasts: 0.5, volume: 0.14 });
  }
}

const BOUNCES = [0, 0.07, 0.16, 0.22, 0.34, 0.42, 0.55];
/** A tile lands this long after it begins to fall. */
const FALL_SECONDS = 0.16;

const SOUNDS = {
  pick: () => knock({ at: 0, pitch: 1900, lasts: 0.04, volume: 0.7 }),
  clack() {
    knock({ at: FALL_SECONDS, pitch: 850, lasts: 0.11, volume: 2.6 });
    chime({ at: FALL_SECONDS, pitch: 170, lasts: 0.08, volume: 0.25 });
  },
  roll() {
    for (const at of BOUNCES) {
      knock({ at, pitch: 1500 + Math.random() * 1500, lasts: 0.05, volume: 1.4 - 1.6 * at });
    }
  },
  yours: () => tune([587, 784], 0.12),
  ended: () => tune([392, 330], 0.16),
  shut: () => tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11),
};

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (soundOn.get()) SOUNDS[name]();
}

for (const gesture of ["click", "keyup"]) addEventListener(gesture, () => soundOn.get() && wake());
