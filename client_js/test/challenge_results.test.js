import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { PRESETS } from "../src/client/game/rules.js";
import { framesOf } from "../src/pages/challenge/go_frames.js";
import { shareText } from "../src/pages/challenge/share_text.js";
import { speak } from "../src/ui/text/translate.js";

function shared(scores, rules = {}, boast = false) {
  speak("en", messagesOf("en"));
  const total = scores.reduce((sum, score) => sum + score);
  const go = { scores, total, shuts: scores.filter((score) => !score).length };
  const result = { heading: "Shutbox.", go, boast, link: "https://example.org/c/BCDF" };
  return shareText({ ...result, rules: { ...PRESETS.classic, ...rules } }).split("\n");
}

test("a shared result is sentences, a bar for each round, and a link", () => {
  assert.deepEqual(shared([0, 7, 30], {}, "Place 1 of 2"), [
    "Shutbox.",
    "I shut 1 of 3 boxes, with a total of 37.",
    "Place 1 of 2.",
    "🟩🟩🟩🟩🟩",
    "🟨🟨🟨🟨⬜",
    "🟨⬜⬜⬜⬜",
    "https://example.org/c/BCDF",
  ]);
});

test("a bar doesn't tell which one tile was left open", () => {
  const bars = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((tile) => shared([tile])[2]);
  assert.deepEqual(new Set(bars), new Set(["🟨🟨🟨🟨⬜"]));
});

test("twenty rounds take four lines", () => {
  const scores = Array.from({ length: 20 }, (_, round) => [0, 9, 10, 45][round % 4]);
  const lines = ["🟩🟨⬜⬜🟩", "🟨⬜⬜🟩🟨", "⬜⬜🟩🟨⬜", "⬜🟩🟨⬜⬜"];
  assert.deepEqual(shared(scores).slice(2, -1), lines);
});

test("a total that spells out the open tiles is not shared", () => {
  const lines = shared([139], { scoring: "digits" }).slice(1, -1);
  assert.deepEqual(lines, ["I shut 0 of 1 box.", "🟨🟨🟨⬜⬜"]);
});

test("a go's replay shows each roll with its move, and how each box ended", () => {
  const rolled = (round, number, dice) => ({ type: "rolled", round, number, rolls: [{ dice }] });
  const closed = (tiles) => ({ type: "closed", moves: [{ tiles }] });
  const ended = (score) => ({ type: "round_ended", scores: [score] });
  const events = [
    ...[rolled(1, 1, [1, 2]), closed([3]), rolled(1, 2, [6, 6]), ended(3)],
    ...[rolled(2, 1, [4, 2]), closed([1, 2, 3]), ended(0)],
  ];
  const frames = framesOf([{ events }], [1, 2, 3]);
  assert.deepEqual(
    frames.map(({ round, open, dice, picked, ended }) => [round, open, dice, picked, ended?.score]),
    [
      [1, [1, 2, 3], [1, 2], [3], undefined],
      [1, [1, 2], [6, 6], [], 3],
      [2, [1, 2, 3], [4, 2], [1, 2, 3], undefined],
      [2, [], [4, 2], [], 0],
    ],
  );
});
