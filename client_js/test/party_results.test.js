import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { COLUMNS, remarksOn } from "../src/pages/party/report/figures.js";
import { earlyEndText, tieBreakText } from "../src/pages/party/results_text.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

test("equal totals in different places come with what parted them", () => {
  const told = (tie_break) => tieBreakText({ tie_break });
  assert.equal(told(undefined), "");
  assert.equal(told("shuts"), "Shuts break the tie.");
  assert.equal(told("speed"), "Speed breaks the tie.");
  assert.equal(told("both"), "Shuts, then speed, break a tie.");
});

test("a party that was cut short says what counts, and why it has no places", () => {
  const told = (early_end, rounds_ended) =>
    earlyEndText({ early_end, rounds_ended, rules: { rounds: 2 } });
  assert.equal(told(), "");
  assert.equal(told("ended_early", 1), "Ended early, after 1 of 2 rounds.");
  assert.equal(told("no_round"), "No round was finished, so nobody wins.");
  assert.equal(told("stopped", 1), "The party was stopped, so nobody wins.");
});

const figuresOf = (row) =>
  Object.fromEntries(Object.entries(COLUMNS).map(([column, cell]) => [column, cell(row)]));

const latecomer = {
  total: 51,
  shuts: 1,
  scores: [30, 7, 0, 14],
  played: ["late", "own", "stand_in", "stand_in"],
  away: true,
  own_rounds: 1,
  own_average: 7,
  own_shuts: 0,
  accuracy_percent: 63,
  seconds_per_decision: 2.5,
  wrong_tries: 2,
  asked: 8,
  right_first: 5,
  right_first_percent: 63,
};

test("the report marks what a player did not play, and leaves it out of their figures", () => {
  assert.deepEqual(figuresOf(latecomer), {
    right_first: "63% (5 of 8)",
    total: "51",
    scores: "(30) · 7 · (0) · (14)",
    average: "7.0",
    shuts: "0",
    accuracy: "63%",
    thinking: "2.5",
    wrong_tries: "2",
  });
  assert.deepEqual(remarksOn(latecomer), [
    "Missed round 1.",
    "A stand-in played rounds 3 and 4.",
    "Away.",
  ]);
  const paired = { played: [], partner: { player: "b", name: "Green Owl" } };
  assert.match(remarksOn(paired, new Map([["b", "Ben"]]))[0], /with .Ben/);
  assert.equal(figuresOf({ ...latecomer, total: 0, scores: [] }).total, "–");
});

test("someone who never played has no figures of their own", () => {
  const absent = {
    ...latecomer,
    own_rounds: 0,
    own_average: null,
    accuracy_percent: null,
    seconds_per_decision: null,
  };
  const { average, shuts, accuracy, thinking } = figuresOf(absent);
  assert.deepEqual([average, shuts, accuracy, thinking], ["–", "–", "–", "–"]);
});

test("a party from before sums were noted has no figure for right first time", () => {
  const released = { ...latecomer, asked: 0, right_first: 0, right_first_percent: null };
  assert.equal(figuresOf(released).right_first, "–");
});
