import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS, startingTiles } from "../src/game/rules.js";
import { rulesKey } from "../src/game/tally.js";
import { rulesSummary } from "../src/text/house_rules.js";
import { en } from "../src/text/messages/en.js";
import { speak } from "../src/text/translate.js";

speak("en", en);
const under = (rules) => ({ ...PRESETS.classic, ...rules });

test("a box holds the tiles that a turn begins with", () => {
  const held = (start) => startingTiles(under({ tiles: 10, start })).join(" ");
  assert.deepEqual(["low", "high", "odd", "even"].map(held), [
    "1 2 3 4 5 6",
    "4 5 6 7 8 9 10",
    "1 3 5 7 9",
    "2 4 6 8 10",
  ]);
});

test("a summary names the tiles that are really in the box", () => {
  assert.match(rulesSummary({ rules: PRESETS.small }), /^Only tiles 1 to 6 · One tile at a time/);
  assert.match(rulesSummary({ rules: under({ start: "odd" }) }), /^Tiles 1 to 9 · Only odd tiles/);
});

test("rules from before `start` read as a full box", () => {
  const { start, ...older } = PRESETS.classic;
  assert.equal(startingTiles(older).length, 9);
  assert.equal(rulesSummary({ rules: older }), "Tiles 1 to 9 · Lowest total wins · 5 rounds");
});

test("each starting box has its own records, whatever tiles it leaves out", () => {
  assert.notEqual(rulesKey(under({ start: "low" })), rulesKey(PRESETS.classic));
  assert.equal(rulesKey(under({ start: "low" })), rulesKey(under({ start: "low", tiles: 12 })));
});
