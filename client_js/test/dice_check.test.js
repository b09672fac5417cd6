import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { checkDice, fairRoll } from "../src/parts/dice_check/check.js";

const seed = Buffer.alloc(32, 7);
const commitment = createHash("sha256").update(seed).digest("hex");
const bytesAt = (step) => [...createHmac("sha256", seed).update(`a1,b2:${step}:0`).digest()];
const diceAt = (step) =>
  bytesAt(step)
    .flatMap((byte) => (byte < 252 ? [(byte % 6) + 1] : []))
    .slice(0, 2);
const other = ([first, second]) => [(first % 6) + 1, second];

function match() {
  const rolled = (step) => ({ type: "rolled", step, dice: diceAt(step) });
  const history = [
    { events: [], changes: { commitment, salt: null, seats: [{ player: "ada" }, null] } },
    { events: [{ type: "started" }], changes: { salt: "a1,b2" } },
    { events: [rolled(1)], changes: { turn: { dice: diceAt(1) } } },
    { events: [{ type: "closed", step: 2 }], changes: { turn: { dice: null } } },
    { events: [rolled(3)], changes: { turn: null, seed: seed.toString("hex") } },
  ];
  const draws = [{ player: "ada", entropy: "a1" }];
  return { history, witness: { commitment, draws, rolls: new Map([[1, diceAt(1)]]) } };
}

test("a byte of 252 or more is skipped", () => {
  const step = [...Array(500).keys()].find((step) => bytesAt(step)[0] >= 252);
  assert.deepEqual(fairRoll(seed, "a1,b2", step), diceAt(step));
});

test("an honest match passes", () => {
  const { history, witness } = match();
  assert.deepEqual(checkDice(history, witness), { fault: null, rolls: 2, hasOwnEntropy: true });
});

test("entropy of someone who left before the start is not looked for", () => {
  const { history, witness } = match();
  witness.draws = [{ player: "gone", entropy: "c3" }];
  assert.deepEqual(checkDice(history, witness), { fault: null, rolls: 2, hasOwnEntropy: false });
});

const CHEATS = [
  [
    "a roll",
    "roll",
    ({ history }) => Object.assign(history[4].events[0], { dice: other(diceAt(3)) }),
  ],
  ["the dice on the table", "roll", ({ history }) => history[2].changes.turn.dice.push(1)],
  ["a roll that was shown live", "roll", ({ witness }) => witness.rolls.set(1, other(diceAt(1)))],
  ["the steps", "roll", ({ history }) => history.splice(3, 1)],
  [
    "the seed",
    "seed",
    ({ history }) => Object.assign(history[4].changes, { seed: "08".repeat(32) }),
  ],
  ["the seed's form", "seed", ({ history }) => Object.assign(history[4].changes, { seed: "zz" })],
  ["the salt", "salt", ({ history }) => Object.assign(history[1].changes, { salt: "a2,b2" })],
  ["the salt midway", "salt", ({ history }) => Object.assign(history[3].changes, { salt: "a1,x" })],
  ["the commitment", "commitment", ({ witness }) => Object.assign(witness, { commitment: "00" })],
];

for (const [what, fault, cheat] of CHEATS) {
  test(`altering ${what} is caught`, () => {
    const altered = match();
    cheat(altered);
    assert.deepEqual(checkDice(altered.history, altered.witness), { fault });
  });
}

test("a shareable table rolls by round and roll, as shutbox_protocol.dice has it", () => {
  const rolled = (step, dice) => ({ type: "rolled", step, dice });
  const check = (shareable) => {
    const changes = { commitment, salt: "a1,b2", seats: [], seed: seed.toString("hex"), shareable };
    const events = [
      ...[rolled(1, [1, 6]), { type: "closed", step: 2 }, rolled(3, [1]), { type: "turn_ended" }],
      ...[rolled(4, [3, 4]), { type: "closed", step: 5 }, rolled(6, [3, 1])],
    ];
    return checkDice([{ events, changes }], { draws: [], rolls: new Map([[4, [3, 4]]]) });
  };
  assert.deepEqual(check(true), { fault: null, rolls: 4, hasOwnEntropy: false });
  assert.deepEqual(check(false), { fault: "roll" });
});
