import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { PRESETS } from "../src/client/game/rules.js";
import { isSetback, marginText } from "../src/pages/table/results/margin.js";
import { highlightOf } from "../src/parts/review/highlight.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

/** Each standing is `[total, rounds won, shuts]`, or null for a free seat. */
const ended = (goal, standings, winners, more) => ({
  rules: { ...PRESETS.classic, goal },
  round: 4,
  seats: standings.map((standing) => standing && {}),
  standings: standings.map((row) => row && { total: row[0], rounds_won: row[1], shuts: row[2] }),
  winners,
  ...more,
});

const reviewed = (scores, more) => ({
  choices: 10,
  accuracy: 0.4,
  par: 11,
  luck: -3,
  skill: -2,
  stand_in: 0,
  turns: scores.map((score, index) => ({ round: index + 1, score, unaided: true })),
  ...more,
});

test("a win is measured against the best of the rest, in what the goal counts", () => {
  const three = [[40, 1, 0], null, [25, 4, 2], [32, 0, 1]];
  assert.equal(marginText(ended("lowest_total", three, [2])), "by 7 points");
  assert.equal(marginText(ended("most_rounds", three, [2])), "by 3 rounds");
  assert.equal(marginText(ended("most_shuts", three, [2])), "by 1 shut box");
  assert.equal(marginText(ended("first_shut", three, [2])), "in round 4");
});

test("a tie is told as broken, shared ahead of others, or shared by all", () => {
  const [ahead, level, behind] = [
    [20, 2, 0],
    [20, 1, 0],
    [21, 0, 0],
  ];
  const margin = (standings, winners) => marginText(ended("lowest_total", standings, winners));
  assert.equal(margin([level, ahead], [1]), "by a whisker, on the tie-break");
  assert.equal(margin([level, behind, level], [0, 2]), "by 1 point");
  assert.equal(margin([level, level], [0, 1]), "in a dead heat");
});

test("a match that nobody won has no margin, and one that was ended says when", () => {
  const two = [
    [9, 1, 0],
    [30, 0, 0],
  ];
  assert.equal(marginText(ended("most_shuts", two, [])), "");
  assert.equal(marginText(ended("lowest_total", two, [], { stopped: true })), "in round 4");
});

test("someone alone is measured against perfect play, once the review has come", () => {
  const alone = ended("lowest_total", [null, [0, 2, 0]], [1]);
  const margin = (...scores) =>
    marginText(alone, { aim: "score", seats: [null, reviewed(scores)] });
  assert.equal(marginText(alone), "");
  assert.equal(margin(4, 10), "8 better than perfect play expects");
  assert.equal(margin(20, 10), "8 worse than perfect play expects");
  assert.equal(margin(12, 10), "just what perfect play expects");
});

test("a total that is worse than perfect play's is a setback, and a win over a rival is none", () => {
  const alone = ended("lowest_total", [[0, 2, 0]], [0], { stopped: false });
  const review = (...scores) => ({ aim: "score", seats: [reviewed(scores)] });
  assert.equal(isSetback(alone, review(20, 10)), true);
  assert.equal(isSetback(alone, review(12, 10)), false);
  assert.equal(isSetback({ ...alone, seats: [{}, {}] }, review(20, 10)), false);
});

function told(seats, { aim = "score", of = [0] } = {}) {
  const best = highlightOf({ aim, seats }, of);
  return best && `${best.seat} ${best.title} ${best.detail}`;
}

test("the highlight is the rarest good thing that is true", () => {
  for (const [seat, text] of [
    [reviewed([0, 20, 0]), "Box shut! in 2 rounds"],
    [reviewed([20, 0], { accuracy: 1 }), "Box shut! in round 2"],
    [reviewed([20, 3], { accuracy: 1 }), "Flawless best move in 10 of 10 choices"],
    [reviewed([20, 3, 9], { accuracy: 0.9 }), "A great round a score of just 3 in round 2"],
    [reviewed([20, 12], { accuracy: 0.9 }), "Good choices best move in 9 of 10 choices"],
    [reviewed([20], { accuracy: 1, choices: 1 }), "Good choices best move in 1 of 1 choice"],
    [reviewed([3], { luck: 9 }), "Lucky dice the rolls were better than average"],
    [reviewed([20, 30]), "Blame the dice the rolls were worse than average"],
  ]) {
    assert.equal(told([seat]), `0 ${text}`);
  }
});

test("the sharpest play needs a rival who chose worse", () => {
  const [keen, idle] = [reviewed([20], { accuracy: 0.8 }), reviewed([20], { accuracy: null })];
  assert.match(told([keen, null, reviewed([5])]), /Sharpest play best move in 8 of 10/);
  assert.match(told([keen, { ...keen }]), /Good choices/);
  assert.match(told([keen, idle]), /Good choices/);
});

test("nobody is praised for what a stand-in did, or for a match with no turns", () => {
  const turns = [{ round: 1, score: 0, unaided: false }];
  assert.match(told([reviewed([], { turns, accuracy: 1 })]), /Good choices/);
  assert.equal(told([reviewed([], { accuracy: null, choices: 0, luck: 0 })]), null);
});

test("where a stand-in played, the highlight says so and leaves the dice out of it", () => {
  const turns = [20, 0].map((score, index) => ({ round: index + 1, score, unaided: index > 0 }));
  for (const luck of [-3, 3]) {
    assert.equal(
      told([reviewed([], { turns, luck, accuracy: null, choices: 0 })]),
      "0 A stand-in played The clock or a stand-in made every choice.",
    );
  }
  assert.equal(
    told([reviewed([], { turns: [turns[0], { ...turns[1], score: 30 }] })]),
    "0 A stand-in played The clock or a stand-in chose in 1 of 2 turns.",
  );
});

test("a shut is no highlight where it is the result", () => {
  assert.match(told([reviewed([0, 9], { accuracy: 1 })], { aim: "shut" }), /Flawless/);
});

test("a shared device is told the best of its players, and nobody else's", () => {
  const seats = [reviewed([0]), reviewed([20, 30]), reviewed([20, 3])];
  assert.match(told(seats, { of: [1, 2] }), /^2 A great round/);
});
