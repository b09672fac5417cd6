import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { checkPartyDice } from "../src/parts/dice_check/check_party.js";

const seed = Buffer.alloc(32, 7);
const commitment = createHash("sha256").update(seed).digest("hex");
const salt = "ada1,ben2";

const dice = (name) =>
  [...createHmac("sha256", seed).update(`${salt}:${name}:0`).digest()]
    .filter((byte) => byte < 252)
    .map((byte) => (byte % 6) + 1)
    .slice(0, 2);

/** Two rounds of two rolls, in which the second player takes one die. */
function history(sharing) {
  const roll = (step, round, number) => ({
    type: "rolled",
    step,
    round,
    number,
    rolls: [0, 1].map((seat) => ({
      seat,
      dice: dice(`${round}.${number}${sharing === "own" ? `.${seat}` : ""}`).slice(0, 2 - seat),
    })),
  });
  return [
    { type: "created", commitment },
    { type: "sat", seat: 0, player: "ada" },
    { type: "sat", seat: 1, player: "ben" },
    { type: "started", dice: sharing, salt },
    { type: "sat", seat: 2, player: "late" },
    ...[1, 2].flatMap((round) => [
      { type: "round_began", round },
      roll(4 * round - 3, round, 1),
      roll(4 * round - 1, round, 2),
    ]),
    { type: "party_ended", seed: seed.toString("hex") },
  ];
}

const ada = { commitment, draws: [{ player: "ada", entropy: "ada1" }], rolls: new Map() };
const check = (events, witness) => checkPartyDice([{ events }], { ...ada, ...witness }, 0);

test("an honest party checks out, with the same dice or with one's own", () => {
  const fine = { fault: null, hasOwnEntropy: true };
  const rolls = new Map([[3, dice("1.2")]]);
  assert.deepEqual(check(history("same"), { rolls }), { ...fine, rolls: 4 });
  assert.deepEqual(check(history("own")), { ...fine, rolls: 8 });
});

test("entropy that came just after the start is not missed in the salt", () => {
  const finding = check(history("same"), { draws: [{ player: "late", entropy: "c3" }] });
  assert.deepEqual(finding, { fault: null, rolls: 4, hasOwnEntropy: false });
});

test("each way to cheat at a party is found", () => {
  const changed = (change) => {
    const events = history("same");
    change(events);
    return check(events).fault;
  };
  assert.equal(check(history("same"), { commitment: "0".repeat(64) }).fault, "commitment");
  assert.equal(
    changed((events) => Object.assign(events.at(-1), { seed: "1".repeat(64) })),
    "seed",
  );
  assert.equal(check(history("same"), { draws: [{ player: "ada", entropy: "x" }] }).fault, "salt");
  assert.equal(
    changed((events) => events[6].rolls[1].dice.fill(7)),
    "roll",
  );
  assert.equal(
    changed((events) => events.splice(6, 1)),
    "roll",
  );
  assert.equal(check(history("same"), { rolls: new Map([[3, [7, 7]]]) }).fault, "roll");
});

/** Two rounds that shutbox_protocol.dice rolled, for each list of totals to practise. */
const PRACTISED = { "2,11": "11 41 56, 11 33 56", 12: "66 41 66, 66 33 66" };

function checkGo(practise, { started, ...challenge } = {}) {
  const rolled = (pair) => ({ type: "rolled", rolls: [{ seat: 0, dice: [...pair].map(Number) }] });
  const rounds = PRACTISED[practise].split(", ");
  const events = [
    { type: "created", commitment },
    { type: "started", dice: "same", salt: "", practise, ...started },
    ...rounds.flatMap((round) => [{ type: "round_began" }, ...round.split(" ").map(rolled)]),
    { type: "party_ended", seed: seed.toString("hex") },
  ];
  const witness = { draws: [], rolls: new Map() };
  return checkPartyDice([{ events }], witness, 0, { commitment, practise, ...challenge });
}

test("every second roll of a go is picked to make a total to practise", () => {
  for (const practise of [[2, 11], [12]]) {
    assert.deepEqual(checkGo(practise), { fault: null, rolls: 6, hasOwnEntropy: false });
  }
});

test("a go must have the dice that its challenge promised", () => {
  assert.equal(checkGo([12], { commitment: "0".repeat(64) }).fault, "commitment");
  assert.equal(checkGo([12], { started: { salt: "x" } }).fault, "salt");
  assert.equal(checkGo([12], { started: { practise: [2] } }).fault, "practise");
});

test("a party's dice may not be picked", () => {
  const events = history("same");
  events[3].practise = [7];
  assert.equal(check(events).fault, "practise");
});
