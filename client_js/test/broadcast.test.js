import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { PRESETS } from "../src/client/game/rules.js";
import { Broadcast } from "../src/pages/watch/broadcast.js";
import {
  chanceOf,
  headlineOf,
  showsBestMove,
  spokenOf,
  stakesOf,
} from "../src/pages/watch/commentary.js";
import { ROLL_MS, TURN_END_MS } from "../src/parts/table/views.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

const turn = { step: 1, seat: 0, round: 1, open: [2, 3], dice: null };
const seats = [{ name: "Ada" }, { name: "Ben" }];
const table = { rules: PRESETS.classic, phase: "playing", seats, turn, last_turn: null };
const quiet = { leaders: [], shut_chance: 0.1, totals: [], need: null, was_best: null };
let broadcast;
let socket;

const send = (message) => broadcast.receive(message, socket);
const said = (words) => words(broadcast.moment()).replace(/[\u2068\u2069]/g, "");
const chance = () => chanceOf(broadcast.moment());

function update(seq, events, changes, story) {
  send({ type: "story", seq, ...quiet, ...story });
  send({ type: "update", seq, events, changes });
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  socket = { replace: mock.fn() };
  broadcast = new Broadcast(
    () => {},
    () => 1,
  );
  send({ type: "showing", source: "live" });
  send({ type: "story", seq: 1, ...quiet, totals: [2, 3, 5], need: { to: "win", at_most: 3 } });
  send({ type: "snapshot", seq: 1, table });
});
afterEach(() => mock.timers.reset());

test("before a roll, it says what would fit and what would win", () => {
  assert.equal(said(headlineOf), "Ada must roll 2, 3 or 5");
  assert.equal(said(stakesOf), "Needs 3 or less to win");
});

test("the chance waits for the dice to land", () => {
  update(2, [{ type: "rolled" }], { turn: { ...turn, dice: [1, 4] } }, { shut_chance: 1 });
  assert.deepEqual([broadcast.moment().dice, chance()], [[1, 4], 0.1]);
  mock.timers.tick(ROLL_MS);
  assert.equal(chance(), 1);
});

test("a roll that ends a turn is not given away, nor told with the next player's story", () => {
  const last_turn = { ...turn, dice: [6, 6], score: 5 };
  const next = { leaders: [1], shut_chance: 0.7, need: { to: "round", at_most: 0 } };
  const changes = { turn: { ...turn, seat: 1 }, last_turn };
  update(2, [{ type: "rolled" }, { type: "turn_ended" }], changes, next);
  assert.deepEqual([chance(), said(headlineOf)], [0.1, "Ada must roll 2, 3 or 5"]);
  mock.timers.tick(ROLL_MS);
  assert.deepEqual([chance(), said(stakesOf)], [0, "Ben leads"]);
  assert.equal(said(spokenOf), "Ada: No open tiles make 12. Score: 5. Ben leads");
  mock.timers.tick(TURN_END_MS);
  assert.deepEqual([chance(), said(stakesOf)], [0.7, "Must shut the box to win the round"]);
});

test("tiles are seen to be picked before they fall and are praised, and none of it is spoken", () => {
  const closed = { type: "closed", step: 1, tiles: [3] };
  update(2, [closed], { turn: { ...turn, step: 2, open: [2] } }, { was_best: true });
  assert.deepEqual([broadcast.moment().picked, showsBestMove(broadcast.moment())], [[3], false]);
  mock.timers.tick(ROLL_MS);
  assert.deepEqual([broadcast.moment().open, showsBestMove(broadcast.moment())], [[2], true]);
  assert.equal(said(spokenOf), "");
});

test("a game keeps its own billing until the next has come, and none of it outlasts that", () => {
  update(2, [{ type: "rolled" }], { turn: { ...turn, dice: [1, 4] } });
  send({ type: "showing", source: "bots" });
  assert.equal(broadcast.showing.source, "live");
  send({ type: "snapshot", seq: 2, table });
  mock.timers.tick(ROLL_MS);
  assert.deepEqual([broadcast.showing.source, broadcast.moment().dice], ["bots", null]);
});

test("a missed update opens a new socket", () => {
  update(3, [], {});
  assert.equal(socket.replace.mock.callCount(), 1);
});
