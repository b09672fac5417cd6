import assert from "node:assert/strict";
import { test } from "node:test";
import { splitStyles } from "../build/styles.mjs";

test("a style waits for the later sheet only if no other page imports it", () => {
  const imports = {
    "main.js": ["theme.css", "party.js", "desk.js", "table.js"],
    "desk.js": ["party.js", "desk.css"],
    "desk.css": [],
    "party.js": ["sign.js", "party.css"],
    "table.js": ["sign.js"],
    "sign.js": ["sign.css"],
    "theme.css": [],
    "party.css": [],
    "sign.css": [],
  };
  const inputs = Object.fromEntries(
    Object.entries(imports).map(([file, all]) => [
      file,
      { imports: all.map((path) => ({ path })) },
    ]),
  );
  assert.deepEqual(splitStyles({ inputs }, ["main.js", "party.js", "desk.js"]), [
    ["theme.css", "sign.css"],
    ["party.css"],
    ["desk.css"],
  ]);
});
