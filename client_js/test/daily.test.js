import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { daysBefore, isDate, timeToMidnight } from "../src/pages/challenge/calendar.js";
import { bestFind, departures, worstSlip } from "../src/pages/challenge/outcome/key_choice.js";
import { shareText } from "../src/pages/challenge/outcome/share_text.js";
import { standing } from "../src/pages/challenge/outcome/standing.js";
import { speak } from "../src/ui/text/translate.js";

test("the six days to catch up on cross the end of a year", () => {
  assert.deepEqual(daysBefore("2027-01-03"), [
    ...["2026-12-28", "2026-12-29", "2026-12-30", "2026-12-31"],
    ...["2027-01-01", "2027-01-02"],
  ]);
});

test("only a date is taken from the address to the server", () => {
  const typed = ["2026-12-24", "2026-13-01", "2026", "../site", "2026-12-24?x"];
  assert.deepEqual(typed.filter(isDate), ["2026-12-24"]);
});

test("the next box is due at local midnight, also on the night that the clocks change", () => {
  process.env.TZ = "Europe/Berlin";
  const due = (time) => Object.values(timeToMidnight(new Date(time)));
  assert.deepEqual(due("2026-12-25T22:59:59Z"), [0, 1]);
  assert.deepEqual(due("2026-10-24T22:30:00Z"), [24, 30]);
  assert.deepEqual(due("2026-03-28T23:30:00Z"), [22, 30]);
});

test("equal totals share a place, and a go that is not counted yet is added", () => {
  const totals = [
    { total: 0, players: 3 },
    { total: 5, players: 2 },
    { total: 90, players: 1 },
  ];
  const figures = ({ place, size, level }) => [place, size, level];
  assert.deepEqual(figures(standing(totals, 0)), [1, 6, 2]);
  assert.deepEqual(figures(standing(totals, 5)), [4, 6, 1]);
  assert.deepEqual(figures(standing(totals, 6)), [6, 7, 0]);
  assert.deepEqual(figures(standing([], 12)), [1, 1, 0]);
  assert.deepEqual(
    standing(totals, 6).bands.map(({ players, isOwn }) => (isOwn ? [players] : players)),
    [3, 2, [1], 0, 0, 0, 1],
  );
});

test("a slip that lost a box matters more than a costlier one that the dice forgave", () => {
  const [forgiven, fatal] = [1, 2].map((round) => ({ round, cost: 0.3 / round }));
  assert.equal(worstSlip([forgiven, fatal], [0, 8, 0]), fatal);
  assert.equal(worstSlip([forgiven, fatal], [0, 0, 0]), forgiven);
});

test("the best find is the move that gained most on the highest tiles", () => {
  const step = (dice, tiles) => [
    { type: "rolled", rolls: [{ dice }] },
    { type: "closed", moves: tiles ? [{ tiles }] : [] },
  ];
  const events = [
    ...[{ type: "round_began", round: 1 }, ...step([2, 3], [5]), ...step([1, 4], [2, 3])],
    ...[...step([6, 6]), { type: "round_began", round: 2 }, ...step([4], [1, 3])],
  ];
  const found = departures([{ events }], [1, 2, 3, 4, 5]);
  assert.deepEqual(found, [
    { round: 1, open: [1, 2, 3, 4], dice: [1, 4], chosen: [2, 3], obvious: [1, 4] },
    { round: 2, open: [1, 2, 3, 4, 5], dice: [4], chosen: [1, 3], obvious: [4] },
  ]);
  const odds = (...chances) =>
    found.map(({ chosen, obvious }, index) => ({
      moves: [
        { tiles: chosen, shut_chance: chances[index] },
        { tiles: obvious, shut_chance: 0.25 },
      ],
    }));
  assert.deepEqual(bestFind(found, odds(0.3, 0.5)), { ...found[1], gain: 0.25 });
  assert.equal(bestFind(found, odds(0.25, 0.1)), undefined);
});

test("what is shared is sentences, and names its own day west of Greenwich too", async () => {
  process.env.TZ = "America/Los_Angeles";
  speak("de", messagesOf("de"));
  const go = {
    date: "2026-12-24",
    shuts: 2,
    total: 7,
    streak: 4,
    link: "https://example.org/daily",
  };
  assert.deepEqual(shareText(go).split("\n"), [
    "Shutbox, die Box des Tages vom 24. Dezember 2026.",
    "Ich habe 2 von 3 Boxen geschlossen. Punkte: 7.",
    "Serie: 4 Tage.",
    "https://example.org/daily",
  ]);
});
