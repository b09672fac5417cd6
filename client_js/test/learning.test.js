import assert from "node:assert/strict";
import { test } from "node:test";
import { fittingTiles } from "../src/play/moves.js";
import { runningSum } from "../src/text/explanations.js";
import { en } from "../src/text/messages/en.js";
import { narration } from "../src/text/narration.js";
import { speak } from "../src/text/translate.js";

speak("en", en);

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
    "Easy bot rolled 1 and 4. No open tiles make 5. Score: 11. The round goes to Ada.",
  );
});
