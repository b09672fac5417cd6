import assert from "node:assert/strict";
import { test } from "node:test";
import { listLines } from "../src/pages/lobby/roster/list_lines.js";

const rowsOf = (...names) => names.map((name) => ({ cells: name.split(" "), is_child: true }));
const seen = (lines) => lines.map(({ label, isKept, remark }) => [label, isKept, remark]);

test("a name is left out only as often as the roster has it, however it is written", () => {
  const rows = rowsOf("Zoë Lee", "Zoë Lee", "Ben Lee", "Ben O’Neill");
  assert.deepEqual(seen(listLines(rows, [0, 1], {}, ["LEE, Zoe", "", "Ben O'Neill"])), [
    ["Zoë Lee", false, "on_roster"],
    ["Zoë Lee", true, "on_roster"],
    ["Ben Lee", true, undefined],
    ["Ben O’Neill", false, "on_roster"],
  ]);
});

test("twins of one name are both kept, and a broken accent is pointed out until it is mended", () => {
  const rows = rowsOf("Sam", "Sam", "ZoÃ«", "RenŽe");
  assert.deepEqual(seen(listLines(rows, [0], { 3: { label: "Renée" } }, [])), [
    ["Sam", true, "twin"],
    ["Sam", true, "twin"],
    ["ZoÃ«", true, "garbled"],
    ["Renée", true, undefined],
  ]);
});
