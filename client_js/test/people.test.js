import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { drawsAt, entropyFor } from "../src/client/storage/dice.js";
import {
  choosePerson,
  currentPerson,
  newPerson,
  noteSignedOut,
  people,
  setPeople,
  turnover,
  updatePerson,
} from "../src/client/storage/people.js";

function area() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}
const kept = (name, player = name) => newPerson({ name, player });
const names = () => people().map(({ name }) => name);

beforeEach(() => {
  globalThis.localStorage = area();
  globalThis.sessionStorage = area();
  turnover.signedOut = null;
});

test("a choice in one tab is the next tab's, but doesn't switch one that is open", () => {
  const [ada, ben] = [kept("Ada"), kept("Ben")];
  setPeople([ada, ben]);
  assert.equal(currentPerson().name, "Ada");
  const first = sessionStorage;
  globalThis.sessionStorage = area();
  choosePerson(ben);
  globalThis.sessionStorage = area();
  assert.equal(currentPerson().name, "Ben");
  globalThis.sessionStorage = first;
  assert.equal(currentPerson().name, "Ada");
});

test("someone who signs in replaces a looker, and nobody else", () => {
  currentPerson();
  choosePerson(kept("Ada"));
  choosePerson(kept("Ben"));
  assert.deepEqual(names(), ["Ben", "Ada"]);
});

test("two who were joined show as one, under the secret that the tab has", () => {
  const [ada, ben] = [kept("Ada"), kept("Ben")];
  setPeople([ada, ben]);
  assert.equal(currentPerson().secret, ada.secret);
  choosePerson(kept("Cy"));
  sessionStorage.setItem("shutbox.chosen", JSON.stringify({ version: 1, value: ben.secret }));
  updatePerson(ben.secret, { player: "Ada", name: "Ada" });
  assert.deepEqual([names(), currentPerson().secret], [["Cy", "Ada"], ben.secret]);
  noteSignedOut(ben.secret);
  assert.deepEqual([currentPerson().secret, turnover.signedOut], [ada.secret, null]);
});

test("a sign-out is told once, however many sockets learn of it, and leaves no id", () => {
  const [ada, before] = [kept("Ada"), turnover.count];
  setPeople([ada, kept("Ben")]);
  for (const player of names()) entropyFor({ code: "C", commitment: "aa" }, player);
  noteSignedOut(ada.secret);
  noteSignedOut(ada.secret);
  assert.deepEqual([names(), turnover.signedOut], [["Ben"], { name: "Ada" }]);
  assert.equal(turnover.count, before + 1);
  assert.deepEqual(
    drawsAt("C").map(({ player }) => player),
    ["Ben"],
  );
});

test("one damaged person leaves the others whole", () => {
  setPeople([null, { secret: "short" }, kept("Ada")]);
  assert.deepEqual(names(), ["Ada"]);
});
