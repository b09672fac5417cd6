// What a class list comes to, once its owner has chosen columns and mended or dropped lines.
/** @import { ListRow } from "../../../client/protocol.js" */
import { LONGEST } from "../../../client/protocol.js";
import { plainName } from "../../../ui/text/names.js";
import { isLongerThan } from "../../../ui/text/refusals.js";

/** @typedef {{label?: string, isKept?: boolean}} Edit */
/** @typedef {"long_label" | "on_roster" | "twin" | "garbled" | "no_child"} Remark */

/** What is left of an accent that was read in the wrong encoding. */
const GARBLED = /[\ufffd\x80-\x9f¡-³µ¶¸-¿ƒ†‡ˆ‰‹›™]|\w\?|[a-z][À-ÞŠŸŽ]/;

/** @param {string} label The same for "Zoë O'Neill" and "O’NEILL, Zoe". */
const likeness = (label) =>
  plainName(label)
    .replace(/['‘’ʼ`]/g, "")
    .split(/[\s,.-]+/)
    .sort()
    .join(" ")
    .trim();

/**
 * A line for each row that has anything in `columns`. A name that is on the roster starts out
 * dropped, but only as often as it is there, since two children may share it.
 * @param {ListRow[]} rows
 * @param {number[]} columns
 * @param {Record<number, Edit>} edits By row.
 * @param {string[]} onRoster The roster's labels.
 */
export function listLines(rows, columns, edits, onRoster) {
  const unmatched = onRoster.map(likeness).filter(Boolean);
  const taken = new Set(unmatched);
  const lines = rows.flatMap(({ cells, is_child }, row) => {
    const read = columns
      .map((column) => cells[column])
      .filter(Boolean)
      .join(" ");
    if (!read) return [];
    const match = is_child ? unmatched.indexOf(likeness(read)) : -1;
    if (match >= 0) unmatched.splice(match, 1);
    const { label = read, isKept = is_child && match < 0 } = edits[row] ?? {};
    return [{ row, label, isKept, isChild: is_child, alike: likeness(label) }];
  });
  const kept = lines.filter((line) => line.isKept).map((line) => line.alike);

  /** @type {(line: (typeof lines)[number]) => Remark | undefined} */
  function remarkOn({ label, isKept, isChild, alike }) {
    if (!isKept && !isChild) return "no_child";
    if (isKept && isLongerThan(label, LONGEST.label)) return "long_label";
    if (taken.has(alike)) return "on_roster";
    if (GARBLED.test(label)) return "garbled";
    if (isKept && alike && kept.indexOf(alike) !== kept.lastIndexOf(alike)) return "twin";
  }

  return lines.map((line) => ({ ...line, remark: remarkOn(line) }));
}
