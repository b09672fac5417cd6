import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesOf } from "../build/locales.mjs";
import { overshoots } from "../src/client/game/moves.js";
import { PRESETS } from "../src/client/game/rules.js";
import { HELP_STEPS } from "../src/client/storage/preferences.js";
import { picksText, taskText } from "../src/parts/box/speech/sentences.js";
import { bestVoice } from "../src/parts/box/speech/voice.js";
import { speak } from "../src/ui/text/translate.js";

const { classic } = PRESETS;
const NINE = {
  open: [1, 2, 3, 6, 7, 8],
  dice: [4, 5],
  moves: [
    [1, 8],
    [2, 7],
    [3, 6],
    [1, 2, 6],
  ],
};

const allSaid = (rules, turn, help) => [
  taskText(rules, { turn }, help),
  picksText(rules, { turn, picked: [2, 6], refused: [] }, help),
  picksText(rules, { turn, picked: [], refused: [2, 6] }, help),
  picksText(rules, { turn, picked: [], refused: [2] }, help),
];

test("the total is said only at the steps of help that show it", () => {
  speak("en", messagesOf("en"));
  const saying = (turn, total) =>
    HELP_STEPS.filter((help) => allSaid(classic, turn, help).join().includes(total));
  assert.deepEqual(saying(NINE, "9"), ["total", "sum", "fits"]);
  assert.deepEqual(saying({ ...NINE, dice: [3], moves: [[3]] }, "3"), ["total", "sum", "fits"]);
  assert.deepEqual(allSaid(classic, NINE, "sum").slice(0, 3), [
    "The dice show 4 and 5! 4 plus 5 makes 9! Pick tiles that add up to the dice.",
    "2 plus 6 makes 8! You need 1 more.",
    "Not quite: 2 plus 6 makes 8, and the dice show more. Try again!",
  ]);
  assert.equal(allSaid(classic, NINE, "total")[1], "");
});

test("no language leaves a voice a sign, or a number that looks like an ordinal", () => {
  for (const language of ["en", "de", "es", "fr", "nl"]) {
    speak(language, messagesOf(language));
    for (const split of ["any", "faces", "single"]) {
      const said = HELP_STEPS.flatMap((help) => allSaid({ ...classic, split }, NINE, help));
      assert.doesNotMatch(said.join(" "), /[+={}]|\d\.|undefined/);
    }
  }
});

test("the voice is the language's, on the device if it can be, and no joke", () => {
  const voice = (name, lang, localService = true) => ({
    name,
    lang,
    localService,
    voiceURI: name,
    default: false,
  });
  const voices = [
    voice("Network", "en-GB", false),
    voice("Bubbles", "en-US"),
    voice("Samantha", "en-US"),
    voice("Karen", "en_AU"),
    voice("Netz", "de-DE", false),
  ];
  const chosen = ["en-gb", "en-au", "de", "nl"].map((locale) => bestVoice(voices, locale)?.name);
  assert.deepEqual(chosen, ["Samantha", "Karen", "Netz", undefined]);
});

test("picks overshoot once, and not on the way to a move", () => {
  const turn = { dice: [4, 5], moves: [...NINE.moves, [9]] };
  assert.ok(overshoots(turn, [2], 8));
  assert.ok(!overshoots(turn, [2], 6) && !overshoots(turn, [2], 7));
  assert.ok(!overshoots(turn, [2, 8], 1) && !overshoots(turn, [2], 9));
});
