/** @import { decimal } from "./translate.js" */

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
