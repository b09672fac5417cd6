import assert from "node:assert/strict";
import { test } from "node:test";
import { mayCommand, whoMay, whoMayAt } from "../src/parts/table/offers.js";

const visit = {
  offers: new Map([
    ["ada", { commands: ["sit"], stand_in: [] }],
    ["ben", { commands: ["add_bot"], stand_in: [2] }],
  ]),
};

test("on a shared device, a command is sent by the person who is offered it", () => {
  assert.equal(whoMay(visit, "add_bot"), "ben");
  assert.equal(whoMayAt(visit, "stand_in", 2), "ben");
  assert.ok(mayCommand(visit, "ada", "sit") && !mayCommand(visit, "ben", "sit"));
});

test("what the server doesn't offer, the page doesn't", () => {
  assert.equal(whoMay(visit, "rematch"), undefined);
  assert.equal(whoMayAt(visit, "stand_in", 3), undefined);
  assert.ok(!mayCommand(visit, null, "sit"));
});
