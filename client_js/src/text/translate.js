import { en } from "./en.js";

/** @typedef {keyof typeof en} MessageKey */

const language = "en";
const messages = en;
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language);
// A `digits` score is a row of tiles read aloud, and separators would hide that.
const numbers = new Intl.NumberFormat(language, { useGrouping: false });

/** @param {number} value */
export const number = (value) => numbers.format(value);

/**
 * A message in pieces, so that a value can be an element, such as a player's name.
 * @template T
 * @param {MessageKey} key
 * @param {Record<string, T | string | number>} [values]
 * @returns {(T | string)[]}
 */
export function rich(key, values = {}) {
  /** @type {string | Record<string, string>} */
  const message = messages[key];
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other);
  return text.split(/\{(\w+)\}/).map((piece, index) => {
    const value = index % 2 ? values[piece] : piece;
    return typeof value === "number" ? number(value) : value;
  });
}

/**
 * @param {MessageKey} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values) => rich(key, values).join("");

/**
 * "A, B, and C", in pieces.
 * @template T
 * @param {T[]} items
 */
export const richList = (items) =>
  lists
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));

/** @param {number[]} values */
export const numberList = (values) => lists.format(values.map(number));
