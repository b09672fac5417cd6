import assert from "node:assert/strict";
import { test } from "node:test";
import { firstFew, tieBreakText } from "../src/party/ties.js";
import { party } from "../src/text/messages/en/party.js";
import { partyHost } from "../src/text/messages/en/party_host.js";
import { en } from "../src/text/messages/en.js";
import { speak } from "../src/text/translate.js";

speak("en", { ...en, ...party, ...partyHost });

const placed = (place, total, shuts = 0) => ({ place, total, shuts });

test("equal totals in different places come with what parted them", () => {
  const told = (...players) => tieBreakText(players);
  assert.equal(told(placed(1, 9), placed(1, 9), placed(3, 12)), "");
  assert.equal(told(placed(1, 9, 1), placed(2, 9)), "Shuts break the tie.");
  assert.equal(told(placed(1, 9), placed(2, 9)), "Speed breaks the tie.");
  assert.equal(
    told(placed(1, 9, 1), placed(2, 9), placed(3, 9)),
    "Shuts, then speed, break a tie.",
  );
});

test("a tie is explained if one who is shown is in it, and not otherwise", () => {
  const all = [placed(1, 5), placed(2, 9), placed(3, 9)];
  assert.equal(tieBreakText(all.slice(0, 1), all), "");
  assert.equal(tieBreakText(all.slice(0, 2), all), "Speed breaks the tie.");
});

test("a list that is cut within a shared place counts those it leaves out", () => {
  const ranked = [...Array(12).fill(placed(1, 0)), placed(13, 4)];
  assert.equal(firstFew(ranked, 5).level, 7);
  assert.equal(firstFew(ranked, 12).level, 0);
  assert.deepEqual(firstFew([], 5), { shown: [], level: 0 });
});
