import assert from "node:assert/strict";
import { test } from "node:test";

const ENGLISH_JARGON = /\b(commitment|seed|salt|entropy|hint|replay|review|stand-in)\b/i;

for (const language of ["de", "es", "fr", "nl"]) {
  test(`the ${language} texts of play, the review and the dice check borrow no jargon`, async () => {
    const { play } = await import(`../src/ui/text/messages/${language}/play.js`);
    const texts = Object.values(play).map((message) => JSON.stringify(message));
    assert.deepEqual(
      texts.filter((text) => ENGLISH_JARGON.test(text)),
      [],
    );
  });
}
