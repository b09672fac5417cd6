import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { PRESETS } from "../src/client/game/rules.js";
import {
  highlightFor,
  highlightText,
  makesAChallenge,
  marginText,
  nextSteps,
} from "../src/pages/table/results/summary.js";
import { isChildsGame } from "../src/parts/person/childs_game.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

function told(ranking, { goal = "lowest_total", gain = null, ...more } = {}) {
  const table = { rules: { ...PRESETS.classic, goal }, round: 4, winners: [0], ...more };
  return marginText(table, { seats: [0, 1], counts: ["total"], margin: null, ...ranking }, gain);
}

test("a win is told in what the goal counts", () => {
  assert.equal(told({ margin: 7 }), "by 7 points");
  assert.equal(told({ margin: 3, counts: ["rounds_won"] }), "by 3 rounds");
  assert.equal(told({ margin: 1, counts: ["shuts"] }), "by 1 shut box");
  assert.equal(told({ margin: 1, counts: ["shuts"] }, { goal: "first_shut" }), "in round 4");
});

test("a tie is told as broken, shared ahead of others, or shared by all", () => {
  assert.equal(told({ margin: 0 }), "by a whisker, on the tie-break");
  assert.equal(told({ margin: 1 }, { winners: [0, 2] }), "by 1 point");
  assert.equal(told({}, { winners: [0, 1] }), "in a dead heat");
});

test("a match that nobody won has no margin, and one that was ended says when", () => {
  assert.equal(told({}, { winners: [] }), "");
  assert.equal(told({}, { winners: [], stopped: true }), "in round 4");
});

test("someone alone is told that low is good, unless they beat perfect play", () => {
  const margin = (gain) => told({ seats: [0] }, { gain });
  assert.equal(margin(null), "Lower is better");
  assert.equal(margin(8), "8 better than perfect play expects");
  assert.equal(margin(-8), "Lower is better");
  assert.equal(told({ seats: [0], counts: ["shuts"] }), "");
});

test("each highlight is told with its figures", () => {
  const turn = { round: 2, score: 3 };
  const seat = { choices: 10, best_choices: 9, turns: [turn, turn] };
  for (const [kind, turns, text, more] of [
    ["shut", [turn, turn], "in 2 rounds"],
    ["shut", [turn], "in round 2"],
    ["perfect", [], "best move in 10 of 10 choices", { best_choices: 10 }],
    ["sharpest", [], "best move in 9 of 10 choices"],
    ["round", [turn], "a score of 3 in round 2"],
    ["choices", [], "best move in 1 of 1 choice", { choices: 1, best_choices: 1 }],
    ["lucky", [], "the rolls were better than average"],
    ["unlucky", [], "the rolls were worse than average"],
    ["stand_in", [turn], "The clock or a stand-in made every choice.", { played_for: true }],
    ["stand_in", [turn], "The clock or a stand-in chose in 1 of 2 turns."],
  ]) {
    assert.equal(highlightText({ kind, turns }, { ...seat, ...more }), text);
  }
});

test("only a shareable match, for the lowest total and all one's own, makes a challenge", () => {
  const table = { shareable: true, stopped: false, rules: PRESETS.classic, turn_seconds: 0 };
  const review = (...turns) => ({ seats: [{ turns: turns.map((unaided) => ({ unaided })) }] });
  const timed = { ...table, turn_seconds: 10 };
  assert.ok(makesAChallenge(table) && makesAChallenge(timed, review(true, true)));
  assert.ok(!makesAChallenge(timed) && !makesAChallenge(timed, review(true, false)));
  const forShuts = { rules: { ...PRESETS.classic, goal: "most_shuts" } };
  for (const change of [{ shareable: false }, { stopped: true }, forShuts]) {
    assert.ok(!makesAChallenge({ ...table, ...change }, review(true)));
  }
});

test("the best next thing comes first, and a player is always offered the daily box", () => {
  const company = { isSeated: true, hasRematch: true };
  const alone = { ...company, isAlone: true, hasChallenge: true };
  for (const [facts, steps] of [
    [company, "rematch daily"],
    [alone, "daily rematch challenge"],
    [{ ...alone, wasGood: true }, "challenge rematch daily"],
    [{ ...alone, wasGood: true, hasChallenge: false }, "daily rematch"],
    [{ ...alone, hasPlayedDaily: true }, "rematch challenge daily"],
    [{ ...alone, wasGood: true, isChildsGame: true }, "rematch challenge daily"],
    [{}, "home"],
    [{ mayPlayNext: true }, "next_game"],
    [{ mayPlayNext: true, hasRematch: true }, "rematch next_game"],
  ]) {
    assert.equal(nextSteps(facts).join(" "), steps);
  }
});

test("a child's highlight is never about luck or skill", () => {
  const highlights = [
    { seat: 1, kind: "shut" },
    { seat: 0, kind: "unlucky" },
  ];
  assert.equal(highlightFor(highlights, [0], false).kind, "unlucky");
  assert.equal(highlightFor(highlights, [0], true), undefined);
  assert.equal(highlightFor(highlights, [1], true).kind, "shut");
});

test("a game is a child's by its rules, or by any lobby that it has to do with", () => {
  const club = { purpose: "club", names: "typed", has_pupils: false };
  const { classic, little } = PRESETS;
  assert.ok(isChildsGame(little, []));
  for (const sign of [{ purpose: "class" }, { names: "made_up" }, { has_pupils: true }]) {
    assert.ok(isChildsGame(classic, [club, { ...club, ...sign }]));
  }
  assert.ok(!isChildsGame(classic, [club, null, undefined]));
});
