import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  dailyGo,
  dateOf,
  dayOf,
  isDaily,
  mergeDaily,
  noteGo,
  storedDaily,
  streak,
  today,
} from "../src/client/storage/daily.js";

const BEGUN = { code: "BCDF2345", total: null, shuts: 0 };
const DONE = { code: "BCDF2345", total: 7, shuts: 2 };

function forget() {
  const items = new Map();
  globalThis.localStorage = { getItem: items.get.bind(items), setItem: items.set.bind(items) };
}

function finish(...days) {
  for (const day of days) noteGo(`2026-12-${day}`, DONE);
  return storedDaily.read();
}

beforeEach(forget);

test("today is the date on the device's calendar, wherever it is", () => {
  const moment = new Date("2026-12-25T10:30Z");
  const dates = ["Pacific/Pago_Pago", "Europe/Berlin", "Pacific/Kiritimati"].map((zone) => {
    process.env.TZ = zone;
    return today(moment);
  });
  assert.deepEqual(dates, ["2026-12-24", "2026-12-25", "2026-12-26"]);
});

test("a streak lasts through the next day, and only a finished go adds to it", () => {
  finish(23, 24);
  noteGo("2026-12-25", BEGUN);
  const streaks = [22, 24, 25, 26].map((day) => streak(`2026-12-${day}`));
  assert.deepEqual(streaks, [0, 2, 2, 0]);
});

test("catching up on a missed day mends the streak, and a day counts once", () => {
  finish(22, 23, 25);
  assert.equal(streak("2026-12-25"), 1);
  finish(24, 24);
  assert.equal(streak("2026-12-25"), 4);
});

test("a tab that is behind does not undo a finished go", () => {
  finish(25);
  noteGo("2026-12-25", BEGUN);
  assert.deepEqual([dailyGo("2026-12-25"), dailyGo("2026-12-24")], [DONE, null]);
});

test("years of play, with gaps and then without, take little room", () => {
  const first = dayOf("2026-01-01");
  for (let day = 0; day < 1500; day += day < 400 ? 2 : 1) noteGo(dateOf(first + day), DONE);
  assert.equal(streak(dateOf(first + 1500)), 1100);
  assert.deepEqual(dailyGo(dateOf(first + 1493)), DONE);
  assert.ok(localStorage.getItem("shutbox.daily").length < 1500);
});

test("two devices' days make one streak, and merging again changes nothing", () => {
  const mine = finish(20, 21, 24);
  forget();
  noteGo("2026-12-24", BEGUN);
  const theirs = finish(22, 23, 25);
  const before = structuredClone([mine, theirs]);
  const merged = mergeDaily(mine, theirs);
  assert.deepEqual(mergeDaily(merged, theirs), merged);
  assert.deepEqual(mergeDaily(undefined, theirs), theirs);
  assert.deepEqual([mine, theirs], before);
  storedDaily.write(merged);
  assert.deepEqual([streak("2026-12-25"), dailyGo("2026-12-24")], [6, DONE]);
});

test("a damaged value is not taken for days that were played", () => {
  const damaged = [
    null,
    { runs: [] },
    { goes: {}, runs: [[3]] },
    { goes: {}, runs: [[3, 2]] },
    { goes: {}, runs: [null] },
    { goes: { soon: DONE }, runs: [] },
    { goes: { "2026-12-25": null }, runs: [] },
    { goes: { "2026-12-25": { ...DONE, total: undefined } }, runs: [] },
  ];
  assert.deepEqual(damaged.filter(isDaily), []);
});
