/**
 * @typedef {import("./locales.js").MessageKey} MessageKey
 * @typedef {Record<string, string>} Plural Texts by an exact count, or by a plural category.
 * @typedef {Record<string, string | Plural>} Messages
 */

/**
 * @param {string} language
 * @param {Messages} messages
 * @param {string} locale
 */
const voiceOf = (language, messages, locale) => ({
  locale,
  messages,
  plurals: new Intl.PluralRules(language),
  lists: new Intl.ListFormat(language),
  // A `digits` score is a row of tiles read aloud, and separators would hide that.
  numbers: new Intl.NumberFormat(locale, { useGrouping: false }),
});

/** @type {ReturnType<typeof voiceOf>} */
let voice;

/**
 * Call it before anything else here.
 * @param {string} language
 * @param {Messages} messages
 * @param {string} [locale] Whose way of writing numbers to follow, such as `es-MX`.
 */
export function speak(language, messages, locale = language) {
  voice = voiceOf(language, messages, locale);
}

/** @param {number} value */
export const number = (value) => voice.numbers.format(value);

/** @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(voice.locale, { dateStyle: "long", timeStyle: "short" });

/**
 * @param {string} date Such as `2026-12-25`, which is that day in any time zone.
 * @param {Intl.DateTimeFormatOptions} options
 */
export const dateText = (date, options) =>
  new Date(date).toLocaleDateString(voice.locale, { ...options, timeZone: "UTC" });

const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/**
 * An estimate. One that is too small for a decimal place still never reads as nothing.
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
  return (size > 1e-7 ? value : 0).toLocaleString(voice.locale, { ...digits, ...options });
}

/**
 * @param {number} share
 * @param {Intl.NumberFormatOptions} [options]
 */
export const percent = (share, options) => decimal(share, { style: "percent", ...options });

/**
 * A message in pieces, so that a value can be an element, such as a player's name.
 * @template T
 * @param {MessageKey} key
 * @param {Record<string, T | string | number>} [values]
 * @returns {(T | string)[]}
 */
export function rich(key, values = {}) {
  const message = voice.messages[key];
  const count = Number(values.count);
  const text =
    typeof message === "string"
      ? message
      : (message[count] ?? message[voice.plurals.select(count)] ?? message.other);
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
  voice.lists
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" ? items[Number(value)] : value));

/** @param {number[]} values */
export const numberList = (values) => voice.lists.format(values.map(number));

/** @param {number[]} values */
export const addition = (values) => values.map(number).join(" + ");
