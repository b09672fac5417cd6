import assert from "node:assert/strict";
import { test } from "node:test";
import { DeviceOffers } from "../src/parts/table/device.js";

const offers = new DeviceOffers([
  ["ada", { commands: ["sit"], stand_in: [] }],
  ["ben", { commands: ["add_bot"], stand_in: [2] }],
]);

test("on a shared device, a command is sent by the person who is offered it", () => {
  assert.equal(offers.whoMay("add_bot"), "ben");
  assert.equal(offers.whoMayAt("stand_in", 2), "ben");
  assert.ok(offers.may("ada", "sit") && !offers.may("ben", "sit"));
});

test("what the server doesn't offer, the page doesn't", () => {
  assert.equal(offers.whoMay("rematch"), undefined);
  assert.equal(offers.whoMayAt("stand_in", 3), undefined);
  assert.ok(!offers.may(null, "sit"));
});
