import assert from "node:assert/strict";
import { test } from "node:test";
import { whoWaits } from "../src/pages/front/waiting.js";

const ada = { name: "Ada", bot: null, away: false };
const row = (code, changes) => ({ code, seats: [null, ada], free_seats: 1, ...changes });

test("a person at a table with a free seat waits, and quick play comes first", () => {
  assert.equal(whoWaits([row("HOSTED")], []).name, "Ada");
  assert.equal(whoWaits([row("HOSTED"), row("QUICK", { quick: true })], []).table.code, "QUICK");
});

test("nobody waits at a full table, at one's own, or at one with only bots and held seats", () => {
  const seats = [{ ...ada, bot: "easy" }, { ...ada, away: true }, null];
  const tables = [row("FULL", { free_seats: 0 }), row("OWN"), row("EMPTY", { seats })];
  assert.equal(whoWaits(tables, ["OWN"]), undefined);
});
