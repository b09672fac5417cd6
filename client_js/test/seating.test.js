import assert from "node:assert/strict";
import { test } from "node:test";
import { offersStandIn } from "../src/game/seating.js";

const seats = ["host", "ben", "cy"].map((player) => ({ player, bot: null, away: false }));
const table = { phase: "playing", host: "host", seats };
const offersForCy = (you, online) =>
  offersStandIn(table, { online, host_online: online.includes("host") }, you, 2);

test("the host is offered a stand-in only for someone offline", () => {
  assert.ok(offersForCy("host", ["host"]));
  assert.ok(!offersForCy("host", ["host", "cy"]));
});

test("another player is offered it only while the host is offline, and a spectator never", () => {
  assert.ok(offersForCy("ben", ["ben"]));
  assert.ok(!offersForCy("ben", ["ben", "host"]));
  assert.ok(!offersForCy("stranger", ["ben"]));
});
