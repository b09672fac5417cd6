// The browser's speech: which voice to use, and saying one thing at a time.

/** Apple lists its joke voices and its oldest robots among the rest, often first. */
const ODD_VOICE =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ODD_VOICE_ID = /eloquence|speech\.synthesis\.voice/;
/** Some browsers drop what they are asked to say straight after a `cancel`. */
const AFTER_CANCEL_MS = 100;
/** A little slower than usual, for small children. */
const RATE = 0.9;

/**
 * The best voice for a language, if there is any. One on this device comes before one on the network.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} locale The language, perhaps with the reader's region, such as `nl-be`.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice(voices, locale) {
  /** @param {string} tag Android writes `nl_BE`. */
  const partsOf = (tag) => tag.toLowerCase().split(/[-_]/);
  const [language, region] = partsOf(locale);
  /** @param {SpeechSynthesisVoice} voice The weightiest first. */
  const meritsOf = (voice) => [
    voice.localService,
    !ODD_VOICE.test(voice.name) && !ODD_VOICE_ID.test(voice.voiceURI),
    partsOf(voice.lang)[1] === region,
    voice.default,
  ];
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) => meritsOf(voice).reduce((sum, merit) => 2 * sum + Number(merit), 0);
  const speakers = voices.filter((voice) => partsOf(voice.lang)[0] === language);
  return speakers.sort((a, b) => rank(b) - rank(a))[0];
}

/** @type {number | undefined} */
let delayed;
let cancelledAt = -Infinity;
let wasHeard = false;

export function hush() {
  clearTimeout(delayed);
  if (!speechSynthesis.speaking && !speechSynthesis.pending) return;
  speechSynthesis.cancel();
  cancelledAt = performance.now();
}

/**
 * Says this in place of whatever is being said.
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
export function say(text, voice) {
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  // Android goes by `lang`, and ignores `voice`.
  Object.assign(utterance, { voice, lang: voice.lang.replace("_", "-"), rate: RATE });
  utterance.onstart = () => {
    wasHeard = true;
  };
  // Where it can be, this is at once, since Safari's first speech must be within a tap.
  if (performance.now() - cancelledAt > AFTER_CANCEL_MS) speechSynthesis.speak(utterance);
  else delayed = setTimeout(() => speechSynthesis.speak(utterance), AFTER_CANCEL_MS);
}

/** Whether the browser may still be waiting for a tap before it lets the page speak. */
export const isUnheard = () => !wasHeard && !speechSynthesis.speaking;
