import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, messagesOf } from "../build/locales.mjs";
import { ANIMALS, COLOURS } from "../src/client/protocol.js";
import { madeUpName, pictureNamed } from "../src/ui/text/made_up_names.js";
import { lengthProblem } from "../src/ui/text/refusals.js";
import { speak } from "../src/ui/text/translate.js";

test("an offered name follows the language's gender and word order", () => {
  const names = ["en", "de", "fr"].map((language) => {
    speak(language, messagesOf(language));
    return madeUpName({ emoji: "🐢", colour: "green" });
  });
  assert.deepEqual(names, ["Green Turtle", "Grüne Schildkröte", "Tortue verte"]);
});

test("every offered name is short enough to be accepted", () => {
  for (const language of LANGUAGES) {
    speak(language, messagesOf(language));
    const names = ANIMALS.flatMap((emoji) =>
      COLOURS.map((colour) => madeUpName({ emoji, colour })),
    );
    assert.deepEqual(
      names.filter((name) => lengthProblem("name", name)),
      [],
    );
  }
});

test("a made-up name shows its picture, even as a twin, and a typed one shows none", () => {
  speak("en", messagesOf("en"));
  assert.deepEqual(pictureNamed("Pink Crocodile 2"), { emoji: "🐊", colour: "pink" });
  assert.equal(pictureNamed("Ada"), undefined);
});
