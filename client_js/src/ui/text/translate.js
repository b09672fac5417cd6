/**
 * @typedef {import("./locales.js").MessageKey} MessageKey
 * @typedef {Record<string, string>} Plural Texts by an exact count, or by a plural category.
 * @typedef {Record<string, string | Plural>} Messages
 */

/**
 * @type {{locale: string, messages: Messages, plurals: Intl.PluralRules, lists: Intl.ListFormat,
 *   numbers: Intl.NumberFormat}}
 */
let current;

/**
 * Sets the language. Call it before anything else here.
 * @param {string} language
 * @param {Messages} messages
 * @param {string} [locale] Whose way of writing numbers to follow, such as `es-MX`.
 */
export function speak(language, messages, locale = language) {
  const plurals = new Intl.PluralRules(language);
  // A `digits` score is a row of tiles read aloud, and separators would hide that.
  const numbers = new Intl.NumberFormat(locale, { useGrouping: false });
  current = { locale, messages, plurals, numbers, lists: new Intl.ListFormat(language) };
}

/** @param {number} value */
export const number = (value) => current.numbers.format(value);

/** @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(current.locale, { dateStyle: "long", timeStyle: "short" });

/** @param {number} time Within a few weeks of now, so the year goes without saying. */
export const dayAndTime = (time) =>
  new Date(time).toLocaleString(current.locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {number} time */
export const timeOfDay = (time) =>
  new Date(time).toLocaleTimeString(current.locale, { timeStyle: "short" });

/**
 * @param {string} date Such as `2026-12-25`, which is that day in any time zone.
 * @param {Intl.DateTimeFormatOptions} options
 */
export const dateText = (date, options) =>
  new Date(date).toLocaleDateString(current.locale, { ...options, timeZone: "UTC" });

const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/**
 * Formats an estimate. A small value gets more decimal places, so that it doesn't read as 0.
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function decimal(value, options = {}) {
  const size = Math.abs(value) * (options.style === "percent" ? 100 : 1);
  const isSmall = size > 1e-7 && size < 0.1;
  /** @type {Intl.NumberFormatOptions} */
  let digits = isSmall ? { maximumSignificantDigits: 1 } : ONE_PLACE;
  if (size >= 1e6) digits = { notation: "compact", maximumSignificantDigits: 3 };
  else if (size >= 1000) digits = { maximumFractionDigits: 0, useGrouping: false };
  return (size > 1e-7 ? value : 0).toLocaleString(current.locale, { ...digits, ...options });
}

/**
 * @param {number} share
 * @param {Intl.NumberFormatOptions} [options]
 */
export const percent = (share, options) => decimal(share, { style: "percent", ...options });

const MOST_PLACES = 6;

/** Figures closer than this are the same, but for rounding. */
const SAME = 1e-9;

/**
 * Options for `decimal` or `percent` that give just this many decimal places, at any size.
 * @param {number} places
 * @returns {Intl.NumberFormatOptions}
 */
export const toPlaces = (places) => ({
  notation: "standard",
  useGrouping: false,
  maximumSignificantDigits: undefined,
  minimumFractionDigits: places,
  maximumFractionDigits: places,
});

/**
 * The values as text, with the fewest digits at which those that differ also read differently.
 * @param {number[]} values
 * @param {typeof decimal} format
 */
export function toldApart(values, format) {
  /** @param {string[]} texts */
  const hidesADifference = (texts) =>
    texts.some((text, at) => Math.abs(values[texts.indexOf(text)] - values[at]) > SAME);
  let texts = values.map((value) => format(value));
  for (let places = 0; places <= MOST_PLACES && hidesADifference(texts); places++) {
    texts = values.map((value) => format(value, toPlaces(places)));
  }
  return texts;
}

/**
 * A message in pieces, so that a value can be an element, such as a player's name.
 * @template T
 * @param {MessageKey} key
 * @param {Record<string, T | string | number>} [values]
 * @returns {(T | string)[]}
 */
export function rich(key, values = {}) {
  const message = current.messages[key];
  const count = Number(values.count);
  const text =
    typeof message === "string"
      ? message
      : (message[count] ?? message[current.plurals.select(count)] ?? message.other);
  return text.split(/\{\{(\w+)\}\}/).map((piece, index) => {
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
  current.lists
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));

/** @param {number[]} values */
export const numberList = (values) => current.lists.format(values.map(number));

/** @param {number[]} values */
export const addition = (values) => values.map(number).join(" + ");
