import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { fittingTiles } from "../src/client/game/moves.js";
import { rankedChoices } from "../src/parts/box/coach/ranking.js";
import { narration, runningSum, whyNotAMove } from "../src/ui/text/explanations.js";
import { decimal, percent, speak, toldApart } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

const nine = { dice: [4, 5], moves: [[9], [4, 5], [1, 3, 5], [1, 2, 6]] };

test("the running sum says how far there is to go", () => {
  const sumOf = (...picked) => runningSum({ split: "any" }, nine, picked);
  assert.equal(sumOf(5, 3), "5 + 3 = 8, 1 more");
  assert.equal(sumOf(5, 3, 1), "5 + 3 + 1 = 9, just right!");
  assert.equal(sumOf(5, 6), "5 + 6 = 11, 2 too many");
  assert.deepEqual([sumOf(5), sumOf()], ["5, 4 more", ""]);
});

test("a sum is never called right, or short, against the table's rules", () => {
  assert.equal(runningSum({ split: "faces" }, { ...nine, moves: [[9], [4, 5]] }, [3, 6]), "");
  const single = { ...nine, moves: [[4], [5], [9]] };
  assert.equal(runningSum({ split: "single" }, single, [4]), "4, just right!");
  assert.equal(runningSum({ split: "single" }, single, [3]), "");
});

test("the tiles that fit are those that complete what is picked", () => {
  assert.deepEqual(fittingTiles(nine, [5]), [4, 1, 3]);
  assert.deepEqual(fittingTiles(nine, [5, 6]), []);
});

test("a turn's end is narrated with its roll, reason, score and round", () => {
  const table = {
    rules: { split: "any", goal: "lowest_total" },
    seats: [{ name: "Ada" }, { name: "x", bot: "easy" }],
    last_turn: { open: [2, 9], dice: [1, 4], score: 11 },
  };
  const events = [
    { type: "rolled", seat: 1, dice: [1, 4] },
    { type: "turn_ended" },
    { type: "round_ended", winners: [0] },
  ];
  assert.equal(
    narration(table, events),
    "Pip rolled 1 and 4. No open tiles make 5. Score: 11. The round goes to Ada.",
  );
});

test("more is asked for only while a move can still be completed", () => {
  const faces = { dice: [4, 1], moves: [[5], [1, 4]] };
  assert.equal(runningSum({ split: "faces" }, faces, [3]), "");
  assert.equal(runningSum({ split: "faces" }, faces, [4]), "4, 1 more");
  assert.equal(
    runningSum({ split: "any" }, { dice: [2, 4], moves: [[6]] }, [5]),
    "5: try another way",
  );
});

test("a refusal gives its reason under each way of splitting a roll", () => {
  const why = (split, ...picked) => whyNotAMove({ split }, [4, 1], picked);
  assert.equal(why("single", 3), "Not quite: no die shows 3, and the total is not 3.");
  assert.match(why("any", 6), /the dice show less than 6/);
  for (const picked of [[6], [2], [1], [2, 3]]) {
    assert.match(why("faces", ...picked), /^Not quite. Pick the total, or both dice’s numbers/);
  }
});

test("figures get just enough digits to tell those that differ apart", () => {
  assert.deepEqual(toldApart([6.91, 7.24], decimal), ["6.9", "7.2"]);
  assert.deepEqual(toldApart([6.871, 6.874, 9], decimal), ["6.871", "6.874", "9.000"]);
  assert.deepEqual(toldApart([0.1341, 0.1344], percent), ["13.41%", "13.44%"]);
  assert.deepEqual(toldApart([12345678, 12345912], decimal), ["12345678", "12345912"]);
  assert.deepEqual(toldApart([0.1 + 0.2, 0.3], decimal), ["0.3", "0.3"]);
});

test("a move that is as good as the best one is called best too", () => {
  const moves = [0.25, 0.25, 0.1].map((shut_chance, at) => ({
    tiles: [at + 1],
    shut_chance,
    expected_score: 3,
  }));
  const ranked = rankedChoices({ aim: "shut", moves, rolls: [] });
  assert.deepEqual(
    ranked.map(({ isBest }) => isBest),
    [true, true, false],
  );
});
