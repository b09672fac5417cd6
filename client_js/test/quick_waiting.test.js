import assert from "node:assert/strict";
import { test } from "node:test";
import { someoneWaitsAt } from "../src/pages/front/quick_waiting.js";

const ada = { player: "ada", bot: null, away: false };
const row = (changes) => ({ quick: true, seats: [null, ada], free_seats: 1, ...changes });

test("a person at a quick table with a free seat waits, but not for themselves", () => {
  assert.ok(someoneWaitsAt([row()], "ben"));
  assert.ok(!someoneWaitsAt([row()], "ada"));
});

test("nobody waits at a host's table, a full one, or one with only bots and held seats", () => {
  const seats = [{ ...ada, bot: "easy" }, { ...ada, away: true }, null];
  assert.ok(!someoneWaitsAt([row({ quick: false }), row({ free_seats: 0 }), row({ seats })]));
});
