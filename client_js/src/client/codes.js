// The codes that people read aloud, type and paste.
import { CODE_ALPHABET, LOOK_ALIKES } from "./protocol.js";

const GAP = "[^\\p{L}\\p{N}]";
const EDGE = "[^0-9A-Z\u00c0-\u052f]";
export const TRANSFER_CODE_LENGTH = 16;
const HALF = `([${CODE_ALPHABET}]{4})`;
const AMONG_WORDS = new RegExp(`${EDGE}${HALF}${GAP}*${HALF}${EDGE}`, "u");
const TRANSFER_CODE = new RegExp(
  `${EDGE}((?:[${CODE_ALPHABET}]${GAP}*){${TRANSFER_CODE_LENGTH - 1}}[${CODE_ALPHABET}])${EDGE}`,
  "u",
);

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
 * The code of a table or party in whatever a person typed or pasted, be it a code or a whole link.
 * @param {string} text
 * @returns {string | null}
 */
export function codeIn(text) {
  const plain = text.normalize("NFKC");
  const typed = asMeant(/\S*\/[tp]\/([^/?#]+)/i.exec(plain)?.[1] ?? plain);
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

/**
 * The same for the code that moves a person to another device. A link has it after a `#`.
 * @param {string} text
 * @returns {string | null}
 */
export function transferCodeIn(text) {
  const found = TRANSFER_CODE.exec(` ${asMeant(text).replace(/\S*\/\S*#/, "")} `);
  const code = withoutGaps(found?.[1] ?? "");
  // A table's code that was pasted twice is still a table's.
  return code.slice(0, 8) === code.slice(8) ? null : code;
}

/**
 * Whether it is a transfer code with a slip or two, which must still be kept from the server.
 * @param {string} text
 */
export function isNearlyTransferCode(text) {
  const typed = [...withoutGaps(asMeant(text))];
  const right = typed.filter((character) => CODE_ALPHABET.includes(character));
  return right.length >= TRANSFER_CODE_LENGTH - 2 && typed.length - right.length <= 2;
}

/**
 * A code in fours, which is easier to read aloud.
 * @param {string} code
 */
export const spacedCode = (code) => code.replace(/.{4}(?=.)/g, "$&-");
