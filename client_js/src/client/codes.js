// The codes that people read aloud, type and paste.
import { CODE_ALPHABET, KEY_LENGTHS, LOOK_ALIKES } from "./protocol.js";

const GAP = "[^\\p{L}\\p{N}]";
const EDGE = "[^0-9A-Z\u00c0-\u052f]";
const HALF = `([${CODE_ALPHABET}]{4})`;
const AMONG_WORDS = new RegExp(`${EDGE}${HALF}${GAP}*${HALF}${EDGE}`, "u");
const KEY_AMONG_WORDS = new RegExp(`${EDGE}((?:${HALF}${GAP}+){2,4}${HALF})${EDGE}`, "u");
const [SHORT_KEY, LASTING_KEY] = KEY_LENGTHS;

/**
 * Whether it has the shape of a table's or a party's code.
 * @param {unknown} value
 */
export const isCode = (value) => typeof value === "string" && /^[A-Z0-9]{8}$/.test(value);

/** @param {string} text Left as it is if its percent signs are not escapes. */
export function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} text Its look-alikes, such as Cyrillic letters, become those of a code. */
const asMeant = (text) =>
  unescaped(text)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/./g, (character) => LOOK_ALIKES[character] ?? character);

/** @param {string} text */
const withoutGaps = (text) => text.replace(new RegExp(GAP, "gu"), "");

/**
 * The code of a table, party or challenge in whatever was typed or pasted, even a whole link.
 * @param {string} text
 * @returns {string | null}
 */
export function codeIn(text) {
  const plain = text.normalize("NFKC");
  const typed = asMeant(/\S*\/[tpc]\/([^/?#]+)/i.exec(plain)?.[1] ?? plain);
  const halves = AMONG_WORDS.exec(` ${typed} `)?.slice(1);
  const code = halves?.join("") ?? withoutGaps(typed);
  return isCode(code) ? code : null;
}

/**
 * The same for a lobby's code, which a link has after `#code=`.
 * @param {string} text
 */
export function lobbyCodeIn(text) {
  const [, afterMark] = text.split("#");
  if (afterMark === undefined) return codeIn(text);
  return afterMark.startsWith("code=") ? codeIn(afterMark.slice("code=".length)) : null;
}

/** @param {string} text How many of its characters no code or key has. */
const foreignIn = (text) => [...text].filter((each) => !CODE_ALPHABET.includes(each)).length;

/**
 * Whether it has the shape of a key that signs a device in.
 * @param {string} text
 */
export const isKey = (text) => KEY_LENGTHS.some((n) => n === text.length) && !foreignIn(text);

/**
 * Whether it is a key, give or take a slip. A lobby's name can come close to a short key, so that
 * may have only one foreign character, and must then be grouped as a key is.
 * @param {string} text
 */
function isNearlyKey(text) {
  const plain = withoutGaps(text);
  // A table's code that was pasted twice is still a table's.
  if (plain.slice(0, 8) === plain.slice(8)) return false;
  const foreign = foreignIn(plain);
  if (foreign === 0) return plain.length >= SHORT_KEY - 2;
  if (plain.length >= LASTING_KEY - 4) return foreign <= 2;
  const groups = text.split(new RegExp(GAP, "u")).filter(Boolean);
  const longest = /\s/.test(text) ? 4 : 5;
  const isGrouped = groups.length === 1 || groups.every(({ length }) => length <= longest);
  return foreign === 1 && plain.length >= SHORT_KEY && isGrouped;
}

/**
 * What follows `me#key=` in a link, even if the link was cut short.
 * @param {string} text
 */
export function keyInLink(text) {
  const [, key] = /\bme\/?(?:\?[^\s#]*)?(?:#|%23)key(?:=|%3D)(\S*)/i.exec(text) ?? [];
  return key === undefined ? null : withoutGaps(asMeant(key));
}

/**
 * The key in whatever a person typed or pasted. One with a slip is found too, since it must be kept
 * out of addresses all the same: `isKey` tells the two apart.
 * @param {string} text
 * @returns {string | null}
 */
export function keyIn(text) {
  if (/\/[tpc]\/|:\/\/|#key=|%23key/i.test(text)) return keyInLink(text);
  const typed = asMeant(text).trim();
  const words = typed.split(/\s+/);
  const whole = [typed, ...words].map(withoutGaps).find(isKey);
  if (whole) return whole;
  const fours = withoutGaps(KEY_AMONG_WORDS.exec(` ${typed} `)?.[1] ?? "");
  if (fours.length === LASTING_KEY) return fours;
  // `fours` comes last, since three good groups of a mistyped lasting key are no short key.
  const near = [typed, ...words, fours].find(isNearlyKey);
  return near ? withoutGaps(near) : null;
}

/**
 * A code in fours, which is easier to read aloud.
 * @param {string} code
 */
export const spacedCode = (code) => code.replace(/.{4}(?=.)/g, "$&-");
