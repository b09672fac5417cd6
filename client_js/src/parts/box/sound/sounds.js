import { soundOn } from "../../../client/storage/preferences.js";

/**
 * @typedef {{at: number, pitch: number, lasts: number, volume: number}} Stroke
 *   Times are in seconds, and the pitch is in hertz.
 */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer} */
let noise;

/** Browsers keep a page silent until someone touches it, so call this from a gesture. */
function wake() {
  if (!context && "AudioContext" in globalThis) {
    context = new AudioContext();
    noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/**
 * @param {(audio: AudioContext) => [AudioScheduledSourceNode, AudioNode]} make
 *   A source, and the last node that it runs through.
 * @param {Stroke} stroke
 */
function strike(make, { at, lasts, volume }) {
  if (context?.state !== "running") return;
  const [source, last] = make(context);
  const [fade, start] = [context.createGain(), context.currentTime + at];
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  last.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + lasts);
}

/**
 * Wood on wood: a burst of noise through a narrow filter.
 * @param {Stroke} stroke
 */
const knock = (stroke) =>
  strike((audio) => {
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const body = new BiquadFilterNode(audio, { type: "bandpass", frequency: stroke.pitch, Q: 4 });
    return [source, source.connect(body)];
  }, stroke);

/** @param {Stroke} stroke */
const chime = (stroke) =>
  strike((audio) => {
    const source = new OscillatorNode(audio, { type: "triangle", frequency: stroke.pitch });
    return [source, source];
  }, stroke);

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

/** Opening the speakers blocks the page, so what the first tap asks of the server goes first. */
const FIRST_WAKE_MS = 60;

for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => {
    if (!soundOn.get()) return;
    if (context) wake();
    else setTimeout(wake, FIRST_WAKE_MS);
  });
}
