import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { MOST_BEHIND, Pacer } from "../src/parts/table/pacer.js";
import { ROLL_MS, TURN_END_MS } from "../src/parts/table/views.js";

const at = (step, turn = {}) => ({
  turn: { step, seat: 0, round: 1, open: [2, 9], dice: null, ...turn },
  last_turn: null,
});
const lastTurn = { seat: 0, round: 1, open: [2, 9], dice: [1, 4], score: 11 };
const afterMiss = { ...at(2, { seat: 1, open: [1, 2, 3] }), last_turn: lastTurn };
const MISS = [{ type: "rolled" }, { type: "turn_ended" }];
let view;
let pacer;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  pacer = new Pacer(
    (shown) => {
      view = shown;
    },
    () => 1,
  );
  pacer.add(at(1), null);
});
afterEach(() => mock.timers.reset());

test("a roll that ends a turn shows its dice, then its score, then the next box", () => {
  pacer.add(afterMiss, MISS);
  assert.deepEqual([view.seat, view.dice, view.ended], [0, [1, 4], null]);
  mock.timers.tick(ROLL_MS);
  assert.deepEqual([view.open, view.dice, view.ended.score], [[2, 9], [1, 4], 11]);
  mock.timers.tick(TURN_END_MS);
  assert.deepEqual([view.seat, view.open, view.dice], [1, [1, 2, 3], null]);
});

test("the next player's quick roll waits for the end of the last turn to be seen", () => {
  pacer.add(afterMiss, MISS);
  pacer.add(at(3, { seat: 1, dice: [6, 6] }), [{ type: "rolled" }]);
  mock.timers.tick(ROLL_MS);
  assert.deepEqual(view.dice, [1, 4]);
  mock.timers.tick(TURN_END_MS);
  assert.deepEqual(view.dice, [6, 6]);
});

test("the last box of a match stays", () => {
  pacer.add({ turn: null, last_turn: lastTurn }, MISS);
  mock.timers.tick(ROLL_MS);
  mock.timers.tick(TURN_END_MS);
  assert.deepEqual([view.passing, view.dice, view.ended], [false, [1, 4], lastTurn]);
});

test("a snapshot drops whatever was still to be shown", () => {
  pacer.add(afterMiss, MISS);
  pacer.add(at(40), null);
  mock.timers.tick(60_000);
  assert.equal(view.table.turn.step, 40);
});

test("a page that falls behind jumps ahead", () => {
  for (let step = 2; step <= 100; step++) pacer.add(at(step), [{ type: "closed" }]);
  assert.ok(view.table.turn.step >= 100 - MOST_BEHIND);
});

test("a player's own move is shown at once", () => {
  pacer.add(at(2), [{ type: "rolled" }]);
  pacer.release();
  pacer.add(at(3), [{ type: "closed" }]);
  assert.equal(view.table.turn.step, 3);
});
