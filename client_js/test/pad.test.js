import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS, scoreFor } from "../src/client/game/rules.js";
import { edited, forMembers, writtenOn } from "../src/pages/lobby/pad/edits.js";
import { endings, fullBox, typedScore } from "../src/pages/lobby/pad/scoring.js";
import { nextCell } from "../src/pages/lobby/pad/turns.js";

const { classic, small } = PRESETS;
const digits = { ...classic, scoring: "digits" };

const padOf = (rounds, scores) => ({
  id: "pad",
  title: "",
  rounds,
  players: Object.entries(scores).map(([name, own]) => ({ player: name, name, scores: own })),
});

const endingsOf = (pad) =>
  Object.fromEntries(
    endings(pad, classic).map(({ way, totals }) => [way, totals.map((it) => it.name + it.total)]),
  );

test("the tiles that are left score by the lobby's rules", () => {
  const rules = [classic, small, digits];
  assert.deepEqual(
    rules.map((each) => scoreFor(each, [1, 4, 6])),
    [11, 3, 146],
  );
  assert.deepEqual(
    [...rules, { ...digits, tiles: 12 }].map(fullBox),
    [45, 6, 123456789, 123456789101112],
  );
});

test("a score is read as people type it, and is never guessed at", () => {
  for (const typed of [
    "12",
    " 12 ",
    "012",
    "12.",
    "12,0",
    "１２",
    "١٢",
    "۱۲",
    "3+9",
    "3 + 4 + 5",
  ]) {
    assert.equal(typedScore(typed, classic), 12, typed);
  }
  for (const typed of ["", " ", "-3", "7.5", "1 2", "1e1", "0x10", "3+", "twelve", "."]) {
    assert.equal(typedScore(typed, classic), null, typed);
  }
  for (const typed of ["1479", "1,479", "1.479", "1\u202f479", "1 4 7 9"]) {
    assert.equal(typedScore(typed, digits), 1479, typed);
  }
});

test("play goes on from the latest score, and comes back for a gap at the end", () => {
  const next = (scores) => Object.values(nextCell(padOf(2, scores)) ?? {});
  assert.deepEqual(next({ ada: [], bo: [] }), ["ada", 0]);
  assert.deepEqual(next({ ada: [null], bo: [0] }), ["ada", 1]);
  assert.deepEqual(next({ ada: [3, 4], bo: [5, 6], late: [] }), ["late", 1]);
  assert.deepEqual(next({ ada: [3, 4], bo: [5, 6], late: [null, 7] }), ["late", 0]);
  assert.deepEqual(next({ ada: [3, 4], bo: [5, 0] }), []);
});

test("a round that nobody played, and a player with no score, are left out of a result", () => {
  const pad = padOf(5, { ada: [9, 0], bo: [4, 5], absent: [] });
  assert.deepEqual(endingsOf(pad), { leave_out: ["ada9", "bo9"] });
});

test("a missed go counts as a full box or leaves its player out, and never wins", () => {
  assert.deepEqual(endingsOf(padOf(2, { ada: [9, 9], bo: [20, 5], cy: [1] })), {
    full_box: ["ada18", "bo25", "cy46"],
    leave_out: ["ada18", "bo25"],
  });
  assert.deepEqual(endingsOf(padOf(2, { ada: [30, 15], bo: [30, 30], cy: [0] })), {
    leave_out: ["ada45", "bo60"],
  });
  assert.deepEqual(endingsOf(padOf(2, { ada: [30, 30], cy: [0] })), {});
  assert.deepEqual(endingsOf(padOf(2, { ada: [], bo: [] })), {});
});

test("a round that only a few have played can be left out", () => {
  assert.deepEqual(endingsOf(padOf(5, { ada: [9, 9], bo: [4], cy: [20] })), {
    drop_round: ["ada9", "bo4", "cy20"],
    full_box: ["ada18", "bo49", "cy65"],
  });
});

const EDITS = [
  { does: "begin", title: "", rounds: 1 },
  { does: "join", player: "ada", name: "ada" },
  { does: "join", player: "bo", name: "bo" },
  { does: "lengthen", rounds: 2 },
  { does: "score", player: "ada", round: 1, score: 0 },
];

test("edits that are made again after a lost answer change nothing", () => {
  const once = edited("pad", undefined, EDITS);
  assert.deepEqual(once, padOf(2, { ada: [null, 0], bo: [] }));
  assert.deepEqual(edited("pad", once, EDITS), once);
});

test("edits keep another device's scores, and don't bring back a pad that it ended", () => {
  const theirs = padOf(3, { ada: [7], bo: [8], cy: [9] });
  const both = padOf(3, { ada: [7, 0, null], bo: [8], cy: [9] });
  assert.deepEqual(edited("pad", theirs, EDITS), both);
  assert.equal(edited("pad", undefined, EDITS.slice(1)), undefined);
});

test("a result still matches its pad once a banned player is taken out of both", () => {
  const seen = writtenOn(padOf(1, { ada: [7], bo: [8] }));
  const finish = { does: "finish", seen, totals: [{ player: "ada" }, { player: "bo" }] };
  const left = forMembers([EDITS[2], finish], (player) => player !== "bo");
  const expected = { seen: writtenOn(padOf(1, { ada: [7] })), totals: [{ player: "ada" }] };
  assert.deepEqual(left, [{ ...finish, ...expected }]);
});
