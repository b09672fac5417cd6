import assert from "node:assert/strict";
import { test } from "node:test";
import { BUNDLES, contentsOfBundles } from "../build/bundles.mjs";

test("a style is in the first bundle that imports it, and in no other", () => {
  const imports = {
    [BUNDLES.main]: ["theme.css"],
    [BUNDLES.table]: [BUNDLES.main, "sign.js"],
    [BUNDLES.party]: [BUNDLES.table, "sign.js", "party.css"],
    "sign.js": ["sign.css"],
    "theme.css": [],
    "party.css": [],
    "sign.css": [],
  };
  const inputs = Object.fromEntries(
    Object.entries(imports).map(([file, all]) => [
      file,
      { imports: all.map((path) => ({ path, kind: "import-statement" })) },
    ]),
  );
  const styled = contentsOfBundles({ inputs, outputs: {} }).filter(({ styles }) => styles.length);
  assert.deepEqual(
    styled.map(({ name, styles }) => [name, ...styles]),
    [
      ["main", "theme.css"],
      ["table", "sign.css"],
      ["party", "party.css"],
    ],
  );
});
