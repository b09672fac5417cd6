// Belongings as text. A file holds it as it is, and a transfer holds it sealed.
/** @import { Belongings } from "./belongings.js" */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { areBelongings } from "./belongings.js";

const FORMAT = "shutbox-player";
const VERSION = 1;

/** @typedef {"foreign" | "damaged" | "newer"} Flaw */

/** @type {(key: string, value: any) => unknown} */
const inOrder = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/**
 * A secret with one digit changed would look whole, and be a stranger's. The sum is of the values
 * and not their spelling, so an editor may lay the file out again.
 * @param {unknown} belongings
 */
const checksum = (belongings) =>
  bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(belongings, inOrder).normalize())));

/** @param {Belongings} belongings */
export const wrap = (belongings) =>
  JSON.stringify({ format: FORMAT, version: VERSION, belongings, sha256: checksum(belongings) });

/**
 * @param {string} text
 * @returns {{belongings: Belongings, flaw?: undefined} | {belongings?: undefined, flaw: Flaw}}
 */
export function unwrap(text) {
  try {
    const { format, version, belongings, sha256: sum } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) return { flaw: "newer" };
    const isWhole = format === FORMAT && version === VERSION && sum === checksum(belongings);
    if (isWhole && areBelongings(belongings)) return { belongings };
  } catch {
    // What it was meant to be is judged below.
  }
  return { flaw: text.includes(FORMAT) ? "damaged" : "foreign" };
}
