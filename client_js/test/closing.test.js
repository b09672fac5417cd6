import assert from "node:assert/strict";
import { test } from "node:test";
import { lastDay, secondsUntilEndOf } from "../src/parts/challenge/closing.js";

function closing(zone, now, date) {
  process.env.TZ = zone;
  const seconds = secondsUntilEndOf(date, new Date(now));
  return seconds && new Date(Date.parse(now) + seconds * 1000).toISOString().slice(0, 16);
}

test("a closing day ends in its maker's time zone, also after the clocks change", () => {
  const now = "2027-03-25T10:00Z";
  assert.equal(closing("Pacific/Auckland", now, "2027-03-26"), "2027-03-26T10:59");
  assert.equal(closing("Europe/Berlin", now, "2027-03-26"), "2027-03-26T22:59");
  assert.equal(closing("Europe/Berlin", now, "2027-03-29"), "2027-03-29T21:59");
});

test("a day that is past, too far off or not filled in is refused", () => {
  for (const date of ["2027-03-24", "2027-04-24", ""]) {
    assert.equal(closing("Europe/Berlin", "2027-03-25T10:00Z", date), null);
  }
});

test("the first and the last day on offer are always within the server's limits", () => {
  process.env.TZ = "Europe/Berlin";
  const early = new Date("2027-10-10T00:10");
  assert.equal(secondsUntilEndOf(lastDay(early), early), 2_592_000);
  assert.equal(secondsUntilEndOf("2027-10-10", new Date("2027-10-10T23:59:58")), 5);
});
