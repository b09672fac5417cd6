import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { CHOICES } from "../src/client/protocol.js";
import { whyItEnded, whyNotAMove } from "../src/ui/text/explanations.js";
import { ruleText } from "../src/ui/text/house_rules.js";
import { isLongerThan } from "../src/ui/text/refusals.js";
import { speak, t } from "../src/ui/text/translate.js";

speak("en", messagesOf("en"));

test("plurals follow the count", () => {
  assert.equal(t("players.watching", { count: 1 }), "1 person watching");
  assert.equal(t("players.watching", { count: 3 }), "3 people watching");
});

test("a value that looks like a placeholder stays text", () => {
  assert.equal(t("app.page_title", { title: "{{title}} $&" }), "{{title}} $& · Shutbox");
});

test("a wrong pick is explained without the dice's total", () => {
  assert.equal(
    whyNotAMove({ split: "any" }, [4, 5], [2, 6]),
    "Not quite: 2 + 6 makes 8, and the dice show more. Try again!",
  );
  assert.equal(
    whyNotAMove({ split: "any" }, [1, 2], [7]),
    "Not quite: the dice show less than 7. Try again!",
  );
  assert.match(whyNotAMove({ split: "single" }, [4, 5], [3, 6]), /Pick one tile/);
});

test("the end of a turn is explained in the terms of the table's rules", () => {
  const turn = { open: [1, 4], dice: [2, 3] };
  assert.equal(whyItEnded({ split: "faces" }, turn), "No open tiles fit 2 and 3.");
  assert.equal(whyItEnded({ split: "any" }, { ...turn, open: [2, 9] }), "No open tiles make 5.");
});

test("every choice of every house rule has its own words", () => {
  for (const [name, values] of Object.entries(CHOICES)) {
    assert.equal(new Set(values.map((value) => ruleText(name, value))).size, values.length);
  }
});

test("an emoji family counts as one character", () => {
  assert.ok(!isLongerThan("👨‍👩‍👧‍👦".repeat(24), 24));
  assert.ok(isLongerThan("a".repeat(25), 24));
});
