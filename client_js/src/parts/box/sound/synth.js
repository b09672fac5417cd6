/**
 * @typedef {{at: number, pitch: number, lasts: number, volume: number}} Stroke
 *   Times are in seconds, and the pitch is in hertz.
 */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer} */
let noise;

/** Browsers keep a page silent until someone touches it, so call this from a gesture. */
export function wake() {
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
export const knock = (stroke) =>
  strike((audio) => {
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const body = new BiquadFilterNode(audio, { type: "bandpass", frequency: stroke.pitch, Q: 4 });
    return [source, source.connect(body)];
  }, stroke);

/** @param {Stroke} stroke */
export const chime = (stroke) =>
  strike((audio) => {
    const source = new OscillatorNode(audio, { type: "triangle", frequency: stroke.pitch });
    return [source, source];
  }, stroke);
