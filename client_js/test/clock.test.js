import assert from "node:assert/strict";
import { test } from "node:test";
import { clockWasWrong, correctClock, timeNow } from "../src/client/storage/clock.js";

const NOON = Date.parse("2026-12-25T12:00Z");
const YEARS_AGO = Date.parse("2001-01-01T00:00Z");

test("a wrong clock gives way to the server's, and is noted until it is put right", (context) => {
  let deviceTime = NOON - 60_000;
  context.mock.method(Date, "now", () => deviceTime);
  const checked = (serverTime) => {
    correctClock(serverTime);
    return [timeNow().getTime(), clockWasWrong.read()];
  };
  assert.deepEqual(checked(NOON), [NOON - 60_000, false]);
  deviceTime = YEARS_AGO;
  assert.deepEqual(checked(NOON), [NOON, true]);
  assert.deepEqual(checked(Number.NaN), [NOON, true]);
  deviceTime = NOON;
  assert.deepEqual(checked(NOON), [NOON, false]);
});
