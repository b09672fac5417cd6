import assert from "node:assert/strict";
import { test } from "node:test";
import { daysOf } from "../src/pages/admin/days.js";

test("a day has its own hours' games and their peak, by local time and as the clocks change", () => {
  process.env.TZ = "Europe/Berlin";
  const hour = (time, players, games) => ({ at: Date.parse(time), players, games });
  const hours = [
    hour("2026-10-19T21:00Z", 99, 99),
    hour("2026-10-19T22:00Z", 1, 1),
    // The 25th has 25 hours, of which these are the first and the last.
    hour("2026-10-24T22:00Z", 30, 2),
    hour("2026-10-25T22:00Z", 4, 5),
    hour("2026-10-25T23:00Z", 2, 1),
  ];
  const days = daysOf(hours, Date.parse("2026-10-25T23:30Z"));
  assert.deepEqual(
    days.map(({ date, players, games }) => `${date.getDate()}: ${players} ${games}`),
    ["20: 1 1", "21: 0 0", "22: 0 0", "23: 0 0", "24: 0 0", "25: 30 7", "26: 2 1"],
  );
});
