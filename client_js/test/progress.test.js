import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { bandOf, wrongPickText } from "../src/pages/lobby/progress/words.js";
import { rightFirstPercent } from "../src/parts/report/right_first.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

const answers = ([right_first, asked]) => ({ right_first, asked });

test("a half goes up, as on the server", () => {
  const shares = [
    [5, 8],
    [1, 8],
    [29, 200],
    [1, 3],
  ];
  assert.deepEqual(shares.map(answers).map(rightFirstPercent), [63, 13, 15, 33]);
});

test("a few answers are no verdict, and neither is one slip", () => {
  const shares = [
    [0, 1],
    [4, 4],
    [4, 5],
    [3, 6],
    [2, 5],
  ];
  assert.deepEqual(shares.map(answers).map(bandOf), ["few", "few", "secure", "shaky", "weak"]);
});

test("a wrong pick says what was wrong with it", () => {
  const told = (...tiles) => wrongPickText({ total: 9, tiles });
  assert.deepEqual(told(2, 6), ["For 9 picked 2 + 6", "1 too few"]);
  assert.equal(told(4, 7)[1], "2 too many");
  assert.match(told(1, 2, 6)[1], /rules/);
});
