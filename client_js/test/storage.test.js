import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { entropyFor, MOST_REMEMBERED } from "../src/client/storage/dice.js";
import { currentPerson, ownSecret } from "../src/client/storage/people.js";
import { Stored } from "../src/client/storage/stored.js";

function area() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}
const word = () => new Stored("word", (value) => typeof value === "string");

beforeEach(() => {
  globalThis.localStorage = area();
  globalThis.sessionStorage = area();
});

test("what version 1 stored still opens", () => {
  localStorage.setItem(
    "shutbox.entropy",
    '{"version":1,"value":[{"code":"C","player":"p","commitment":"aa","entropy":"e1"}]}',
  );
  assert.equal(entropyFor({ code: "C", commitment: "aa" }, "p"), "e1");
});

test("the help that a child chose in the release, in place of a lobby's, stays", async (t) => {
  globalThis.document = { getElementById: () => null };
  t.mock.method(globalThis, "fetch", () => Promise.reject());
  const { moveStorage } = await import("../src/client/released.js");
  const lobby_help = { instead: "class-3b pips", step: "off" };
  for (const [name, value] of Object.entries({ secret: "a".repeat(32), name: "Ada", lobby_help })) {
    localStorage.setItem(`shutbox.${name}`, JSON.stringify({ version: 1, value }));
  }
  await moveStorage();
  const { name, help, helpInstead } = currentPerson();
  assert.deepEqual([name, help, helpInstead], ["Ada", "off", "pips"]);
});

for (const damaged of ["{", "null", "7", '{"version":1}', '{"version":1,"value":[null]}']) {
  test(`storage that holds ${damaged} is started afresh`, () => {
    localStorage.setItem("shutbox.people", damaged);
    localStorage.setItem("shutbox.entropy", damaged);
    assert.match(ownSecret(), /^[0-9a-f]{32}$/);
    assert.equal(ownSecret(), ownSecret());
    assert.match(entropyFor({ code: "C", commitment: "aa" }, "p"), /^[0-9a-f]{32}$/);
  });
}

test("with all storage blocked, a value lasts as long as the page", () => {
  globalThis.localStorage = globalThis.sessionStorage = undefined;
  const stored = word();
  stored.write("hi");
  assert.equal(stored.read(), "hi");
});

test("a later release's value is left alone, and ours still survives a reload", () => {
  localStorage.setItem("shutbox.word", '{"version":2,"value":"new"}');
  word().write("old");
  assert.equal(localStorage.getItem("shutbox.word"), '{"version":2,"value":"new"}');
  assert.equal(word().read(), "old");
});

test("entropy is the same at one table, and fresh for any other table, player or commitment", () => {
  const first = entropyFor({ code: "A", commitment: "aa" }, "p");
  assert.notEqual(entropyFor({ code: "B", commitment: "aa" }, "p"), first);
  assert.notEqual(entropyFor({ code: "A", commitment: "bb" }, "p"), first);
  assert.notEqual(entropyFor({ code: "A", commitment: "aa" }, "q"), first);
  assert.equal(entropyFor({ code: "A", commitment: "aa" }, "p"), first);
});

test("only the latest tables' entropy is kept", () => {
  for (let n = 0; n <= MOST_REMEMBERED; n++) entropyFor({ code: `${n}`, commitment: "aa" }, "p");
  const { value } = JSON.parse(localStorage.getItem("shutbox.entropy"));
  assert.deepEqual([value.length, value[0].code], [MOST_REMEMBERED, "1"]);
});
