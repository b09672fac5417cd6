// Belongings as text, and the file that holds it. A transfer holds the same text, sealed.
/** @import { Belongings } from "./belongings.js" */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { download } from "../../ui/download.js";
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

/** More than a browser's storage holds, so that a film that was picked by mistake is not read. */
const MAX_FILE_BYTES = 20_000_000;

/**
 * @param {Belongings} belongings
 * @returns {string} The file's name.
 */
export function savePlayerFile(belongings) {
  const who = belongings.name?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = `${["shutbox", ...who].join("-")}.json`;
  download(new Blob([wrap(belongings)], { type: "application/json" }), name);
  return name;
}

/**
 * @param {File} file
 * @returns {Promise<{belongings?: Belongings, flaw?: Flaw | "unread"}>}
 */
export const readPlayerFile = (file) =>
  new Promise((resolve) => {
    if (file.size > MAX_FILE_BYTES) return resolve({ flaw: "foreign" });
    // Unlike `file.text()`, this follows the byte order mark of a Windows editor's UTF-16.
    const reader = new FileReader();
    reader.onload = () => resolve(unwrap(String(reader.result)));
    reader.onerror = () => resolve({ flaw: "unread" });
    reader.readAsText(file);
  });
