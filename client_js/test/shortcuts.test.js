import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf } from "../src/parts/box/picking/use_shortcuts.js";

const PLACES = ["KeyQ", "KeyW", "KeyD", "KeyH", "KeyM"];
const LAYOUTS = { Russian: "йцврь", Greek: ";ςδημ", Hebrew: "/'גיצ", Arabic: "ضصياة" };

for (const [layout, keys] of Object.entries(LAYOUTS)) {
  test(`on the ${layout} layout, the shortcuts go by their place`, () => {
    assert.equal(PLACES.map((code, at) => keyOf({ code, key: keys[at] })).join(""), "qwdhm");
  });
}

test("on the French layout, the shortcuts go by their letter, and digits need no Shift", () => {
  const pressed = { KeyA: "Q", KeyQ: "a", KeyM: ",", Semicolon: "m", Digit2: "é", Enter: "Enter" };
  assert.deepEqual(
    Object.entries(pressed).map(([code, key]) => keyOf({ code, key })),
    ["q", "a", ",", "m", "2", "enter"],
  );
});
