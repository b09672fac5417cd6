/** @import { Belongings } from "./belongings.js" */
/** @import { Flaw } from "./parcel.js" */
import { download } from "../../ui/download.js";
import { unwrap, wrap } from "./parcel.js";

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
