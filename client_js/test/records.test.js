import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { sum } from "../src/client/game/moves.js";
import { PRESETS } from "../src/client/game/rules.js";
import {
  allRecords,
  awaitedMatches,
  awaitMatch,
  recentMatches,
  recordMatch,
  recordsUnder,
} from "../src/client/storage/records.js";

const rules = { ...PRESETS.classic, rounds: 2 };
let items;
let codes = 0;

beforeEach(() => {
  items = new Map();
  globalThis.localStorage = { getItem: (key) => items.get(key), setItem: items.set.bind(items) };
});

/** `scores` are of the player's own turns, and `match` is the server's figure for the match. */
function play(scores, { code = `T${++codes}`, match = sum(scores), ...changes } = {}) {
  const shuts = scores.filter((score) => score === 0).length;
  const own = { turns: scores.length, points: sum(scores), shuts, best_round: Math.min(...scores) };
  const seat = { own_turns: scores.length ? { ...own, match } : null, par: 11 };
  return recordMatch({ code, rules: { ...rules, ...changes } }, seat);
}

test("a first match sets the records, and a better one beats them", () => {
  assert.deepEqual(play([10, 20]), []);
  assert.deepEqual(play([10, 20]), []);
  assert.deepEqual(play([12, 13]), ["best_match"]);
  assert.deepEqual(play([0, 40]), ["best_round"]);
  assert.deepEqual(recordsUnder(rules), {
    rules,
    par: 11,
    matches: 4,
    turns: 8,
    points: 125,
    shuts: 1,
    best_round: 0,
    best_match: 25,
    recent: [15, 15, 12.5, 20],
  });
});

test("a match counts once, however often it is opened", () => {
  play([10, 20], { code: "SAME" });
  play([10, 20], { code: "SAME" });
  assert.equal(recordsUnder(rules).matches, 1);
});

test("what a stand-in played sets no record", () => {
  play([10, 20]);
  assert.deepEqual(play([11], { match: null }), []);
  assert.deepEqual(play([]), []);
  assert.deepEqual([recordsUnder(rules).turns, recordsUnder(rules).shuts], [3, 0]);
});

test("under the goals with no points, more shuts or a sooner one is better", () => {
  play([5, 9], { goal: "most_shuts", match: 0 });
  assert.deepEqual(play([0, 9], { goal: "most_shuts", match: 1 }), ["best_match"]);
  play([5, 9, 0], { goal: "first_shut", match: 3 });
  assert.deepEqual(play([7], { goal: "first_shut", match: null }), []);
  assert.deepEqual(play([7, 0], { goal: "first_shut", rounds: 9, match: 2 }), ["best_match"]);
  assert.deepEqual(
    allRecords().map(({ best_match }) => best_match),
    [2, 1],
  );
});

test("records in format 1 open whole, beside damaged ones", () => {
  const kept = `{"rules": ${JSON.stringify(rules)}, "par": 11, "matches": 1, "turns": 2,
    "points": 30, "shuts": 0, "best_round": 10, "best_match": 30, "recent": [15]}`;
  const damaged = `null, 7, {"rules": {}}, ${kept.replace("[15]", '["x"]')}`;
  items.set("shutbox.records", `{"version": 1, "value": [${damaged}, ${kept}]}`);
  assert.deepEqual(allRecords(), [JSON.parse(kept)]);
  assert.deepEqual(play([11, 12]), ["best_match"]);
});

/** Just as the first release wrote it. */
const RELEASED = `{"rules":{"tiles":9,"one_die":"high_closed","split":"any","scoring":"sum",
  "goal":"lowest_total","rounds":2,"shut_wins_round":true},"par":11,"matches":1,"turns":2,
  "points":30,"shuts":0,"best_round":10,"best_match":30,"recent":[15]}`;

const save = (...entries) => items.set("shutbox.records", `{"version":1,"value":[${entries}]}`);
const saved = () => JSON.parse(items.get("shutbox.records")).value;

test("what the first release saved opens whole, and is added to", () => {
  save(RELEASED);
  assert.deepEqual(allRecords(), [{ ...JSON.parse(RELEASED), rules }]);
  assert.deepEqual(play([11, 12]), ["best_match"]);
  assert.deepEqual(
    saved().map(({ matches }) => matches),
    [2],
  );
});

test("a rule that a saved record does not name counts as its default", () => {
  save(RELEASED.replace('"split":"any",', ""));
  assert.deepEqual(allRecords()[0].rules, rules);
  assert.equal(recordsUnder({ ...rules, split: "faces" }), undefined);
  assert.deepEqual(play([11, 12]), ["best_match"]);
  assert.deepEqual(
    saved().map(({ matches }) => matches),
    [2],
  );
});

test("records under a later release's rules are kept, and kept apart", () => {
  const later = ['"tiles":9,"jokers":2', '"tiles":15'].map((rule) =>
    RELEASED.replace('"tiles":9', rule),
  );
  save(...later);
  assert.deepEqual(play([11, 12]), []);
  assert.deepEqual(saved().slice(1), JSON.parse(`[${later}]`));
  assert.deepEqual(play([11, 12], { jokers: 2 }), ["best_match"]);
});

test("a match is awaited once, until it is recorded", () => {
  awaitMatch("BCDF2345", "p0");
  awaitMatch("BCDF2345", "p0");
  assert.deepEqual(awaitedMatches(), [{ code: "BCDF2345", player: "p0" }]);
  play([10, 20], { code: "BCDF2345" });
  awaitMatch("BCDF2345", "p0");
  assert.deepEqual(awaitedMatches(), []);
});

test("the last four finished matches are remembered, each once and the latest first", () => {
  for (const code of ["AAAA0001", "AAAA0002", "AAAA0003", "AAAA0004", "AAAA0005", "AAAA0004"]) {
    awaitMatch(code, "ada");
    play([10, 20], { code });
  }
  awaitMatch("UNENDED0", "ada");
  awaitMatch("STOPPED0", "ada");
  recordMatch({ code: "STOPPED0", rules, stopped: true }, { own_turns: null, par: 11 });
  assert.deepEqual(
    recentMatches().map(({ code, player }) => `${player} ${code}`),
    ["ada AAAA0005", "ada AAAA0004", "ada AAAA0003", "ada AAAA0002"],
  );
});
