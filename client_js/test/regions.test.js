import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { regionalLocale } from "../src/ui/text/languages.js";
import { decimal, speak } from "../src/ui/text/translate.js";

test("numbers are written as in the reader's own region", () => {
  for (const [code, wanted, written] of [
    ["es", ["es-MX"], "7.4"],
    ["es", ["en-US", "es", "es-419"], "7.4"],
    ["es", ["es-ES", "es-MX"], "7,4"],
    ["de", ["de-CH"], "7.4"],
    ["de", ["en-US"], "7,4"],
    ["en", ["en-US@posix"], "7.4"],
  ]) {
    speak(code, messagesOf(code), regionalLocale(code, wanted));
    assert.equal(decimal(7.42), written, wanted.join());
  }
});
