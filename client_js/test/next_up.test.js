import assert from "node:assert/strict";
import { test } from "node:test";
import { nextUp } from "../src/pages/lobby/next_up.js";

const party = (code, more) => ({ code, phase: "waiting", is_open: true, ...more });
const table = (code, more) => ({ code, phase: "waiting", free_seats: 1, seats: [null], ...more });
const HOMEWORK = { code: "H", is_homework: true, waits: true };

function leadsTo({ places = [], challenges = [], ...lobby }) {
  const quiet = { tables: [], parties: [], call: null, you: "ada", standing: "member" };
  return nextUp({ ...quiet, ...lobby }, places, challenges)?.to;
}

test("a called party comes first, then one's own table, homework, a party and a table", () => {
  const mine = table("M", { phase: "playing", seats: [{ player: "ada" }] });
  const steps = [
    ["t/T", { tables: [table("T")] }],
    ["p/P", { parties: [party("P"), party("C")] }],
    ["c/H", { challenges: [HOMEWORK] }],
    ["t/M", { tables: [table("T"), mine] }],
    ["p/C", { call: { code: "C" } }],
  ];
  let lobby = {};
  for (const [to, news] of steps) {
    lobby = { ...lobby, ...news };
    assert.equal(leadsTo(lobby), to);
  }
  assert.equal(leadsTo({ ...lobby, standing: "banned" }), undefined);
  assert.equal(leadsTo({ ...lobby, standing: "waiting" }), undefined);
});

test("a party that takes nobody new is only for its players and its host", () => {
  const lobby = {
    parties: [party("P", { phase: "playing", is_open: false })],
    call: { code: "P" },
  };
  assert.equal(leadsTo(lobby), undefined);
  assert.equal(leadsTo({ ...lobby, places: [{ code: "P" }] }), "p/P");
  assert.equal(leadsTo({ ...lobby, places: [{ code: "P", is_host: true }] }), "p/P/host");
});

test("nothing waits at a full or quick table, in homework that is done, or for its teacher", () => {
  const tables = [table("F", { free_seats: 0 }), table("Q", { quick: true })];
  assert.equal(leadsTo({ tables, challenges: [{ ...HOMEWORK, waits: false }] }), undefined);
  assert.equal(leadsTo({ challenges: [HOMEWORK], standing: "owner" }), undefined);
});
