import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { figuresOf, remarksOn } from "../src/pages/party/report/figures.js";
import { endingText } from "../src/parts/party/ending.js";
import { firstFew, tieBreakText } from "../src/parts/party/ties.js";
import { speak } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

const placed = (place, total, shuts = 0, tie_break_ms = null) => ({
  place,
  total,
  shuts,
  tie_break_ms,
});

test("equal totals in different places come with what parted them", () => {
  const told = (...players) => tieBreakText(players);
  assert.equal(told(placed(1, 9), placed(1, 9), placed(3, 12)), "");
  assert.equal(told(placed(1, 9, 1), placed(2, 9)), "Shuts break the tie.");
  assert.equal(told(placed(1, 9, 0, 0), placed(2, 9, 0, 800)), "Speed breaks the tie.");
  assert.equal(
    told(placed(1, 9, 1), placed(2, 9, 0, 700), placed(3, 9, 0, 800)),
    "Shuts, then speed, break a tie.",
  );
});

test("a tie is explained if one who is shown is in it, and not otherwise", () => {
  const all = [placed(1, 5), placed(2, 9, 1), placed(3, 9)];
  assert.equal(tieBreakText(all.slice(0, 1), all), "");
  assert.equal(tieBreakText(all.slice(0, 2), all), "Shuts break the tie.");
});

test("a list that is cut within a shared place counts those it leaves out", () => {
  const ranked = [...Array(12).fill(placed(1, 0)), placed(13, 4)];
  assert.equal(firstFew(ranked, 5).level, 7);
  assert.equal(firstFew(ranked, 12).level, 0);
  assert.deepEqual(firstFew([], 5), { shown: [], level: 0 });
});

test("a party that was cut short says what counts, and why it has no places", () => {
  const told = (hasPlaces, ended) => endingText({ hasPlaces, ended, planned: 2 });
  assert.equal(told(true, 2), "");
  assert.equal(told(true, 1), "Ended early, after 1 of 2 rounds.");
  assert.equal(told(false, 0), "No round was finished, so nobody wins.");
  assert.equal(told(false, 1), "The party was stopped, so nobody wins.");
});

const latecomer = {
  total: 51,
  shuts: 1,
  scores: [30, 7, 0, 14],
  played: ["late", "own", "stand_in", "stand_in"],
  away: true,
  own_rounds: 1,
  own_total: 7,
  own_shuts: 0,
  accuracy_percent: 63,
  decisions: 8,
  thinking_ms: 20_000,
  wrong_tries: 2,
};

test("the report marks what a player did not play, and leaves it out of their figures", () => {
  assert.deepEqual(figuresOf(latecomer), {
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
});

test("someone who never played has no figures of their own", () => {
  const absent = { ...latecomer, own_rounds: 0, accuracy_percent: null, decisions: 0 };
  const { average, shuts, accuracy, thinking } = figuresOf(absent);
  assert.deepEqual([average, shuts, accuracy, thinking], ["–", "–", "–", "–"]);
});
