import assert from "node:assert/strict";
import { test } from "node:test";
import { today } from "../src/client/dates.js";
import { daysBefore, isDate, timeToMidnight } from "../src/pages/challenge/calendar.js";

test("today is the date on the device's calendar, wherever it is", () => {
  const moment = new Date("2026-12-25T10:30Z");
  const dates = ["Pacific/Pago_Pago", "Europe/Berlin", "Pacific/Kiritimati"].map((zone) => {
    process.env.TZ = zone;
    return today(moment);
  });
  assert.deepEqual(dates, ["2026-12-24", "2026-12-25", "2026-12-26"]);
});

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
