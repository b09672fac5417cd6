import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { duration, linkTo } from "../src/pages/privacy/wording.js";
import { speak } from "../src/ui/text/translate.js";

test("any number of days reads well", () => {
  speak("en", messagesOf("en"));
  assert.deepEqual([400, 7.01, 1.5, 1, 0.5, 1 / 24, 0.01, 0.0001].map(duration), [
    "400 days",
    "7 days",
    "1.5 days",
    "1 day",
    "12 hours",
    "1 hour",
    "14.4 minutes",
    "8.6 seconds",
  ]);
  speak("de", messagesOf("de"));
  assert.deepEqual([1, 2.5].map(duration), ["1 Tag", "2,5 Tage"]);
});

test("only a plain e-mail or https address is a link", () => {
  assert.equal(linkTo("it+box@oak.example"), "mailto:it+box@oak.example");
  assert.equal(linkTo("https://oak.example/contact"), "https://oak.example/contact");
  for (const text of ["javascript:alert(1)", "Ask it@oak.example", "https://a.example@b.example"]) {
    assert.equal(linkTo(text), undefined);
  }
});
