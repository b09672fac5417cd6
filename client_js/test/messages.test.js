import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { messagesOf, PAGE_BUNDLES, translated } from "../build/locales.mjs";
import { PRESETS } from "../src/client/game/rules.js";
import { CHOICES, LEVELS } from "../src/client/protocol.js";
import { HELP_STEPS } from "../src/client/storage/preferences.js";
import { bestLanguage } from "../src/ui/text/languages.js";
import { refusalText } from "../src/ui/text/refusals.js";
import { decimal, numberList, percent, speak, t } from "../src/ui/text/translate.js";

const COMPLETE = ["en", "de", "es", "fr", "nl"];
const NAMESPACES = readdirSync(new URL("../locales/en/", import.meta.url)).map((file) =>
  file.replace(".json", ""),
);
const en = messagesOf("en");

const root = new URL("../src/", import.meta.url);
const sources = readdirSync(root, { recursive: true })
  .filter((name) => /\.jsx?$|protocol\.d\.ts$/.test(name))
  .map((name) => readFileSync(new URL(name, root), "utf8"));
const source = sources.join("\n");

const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const placeholders = (message) =>
  [
    ...new Set(
      forms(message)
        .join()
        .match(/\{\{\w+\}\}/g),
    ),
  ].sort();

const english = translated("en", NAMESPACES);

for (const code of COMPLETE) {
  test(`${code} has every message, no other, and the same placeholders`, () => {
    const messages = translated(code, NAMESPACES);
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
    for (const [key, message] of Object.entries(messages)) {
      assert.deepEqual(placeholders(message), placeholders(english[key]), key);
      assert.equal(typeof message, typeof english[key], key);
      assert.ok(typeof message === "string" ? message : message.one && message.other, key);
    }
    const untranslated = Object.keys(en).filter(
      (key) => forms(en[key])[0].length > 25 && forms(messages[key])[0] === forms(en[key])[0],
    );
    assert.deepEqual(code === "en" ? [] : untranslated, []);
  });
}

for (const code of COMPLETE.slice(1)) {
  test(`the ${code} texts of play, the review and the dice check borrow no jargon`, () => {
    const jargon = /\b(commitment|seed|salt|entropy|hint|replay|review|stand-in)\b/i;
    const texts = Object.values(messagesOf(code, ["play"])).flatMap(forms);
    assert.deepEqual(
      texts.filter((text) => jargon.test(text)),
      [],
    );
  });
}

test("every message is used", () => {
  // A key may be built, as in t(`bot.${level}`), from a word that the source has somewhere.
  const built = [...source.matchAll(/`([a-z_]+\.[\w.]*\$\{[^`]*)`/g)].map(
    ([, key]) => new RegExp(`^${key.replaceAll(".", "\\.").replace(/\$\{.*?\}/g, "(\\w+)")}$`),
  );
  const partsOfNames = messagesOf("en", ["names"]);
  const isAWord = (word) => new RegExp(`"${word}"|\\b${word}[:,\\]]`).test(source);
  const isUsed = (key) =>
    source.includes(`"${key}"`) || built.some((shape) => shape.exec(key)?.slice(1).every(isAWord));
  assert.deepEqual(
    Object.keys(en).filter((key) => !isUsed(key) && !(key in partsOfNames)),
    [],
  );
  assert.ok(!isUsed("bot.grandmaster") && !isUsed("move.nowhere"));
});

test("a page names only messages that it has fetched, since any other would blank it", () => {
  const read = (path) => readFileSync(new URL(path, root), "utf8");
  const bundlesByEntry = [
    ["app/main.jsx", []],
    ["app/table.js", ["later"]],
    ["app/later.js", ["later"]],
    ["app/desk.js", ["later", "party", "lobby", "desk"]],
    ["app/admin.js", ["later", "party", "gate", "admin"]],
    ...[...read("app/party.js").matchAll(/\{ ([A-Z]\w+) \} from "..\/(.+)"/g)].map(
      ([, page, path]) => {
        const [, bundle] = read("app/App.jsx").match(`const ${page} = (?:partyBundleFor..)?(\\w+)`);
        return [path, ["later", "party", bundle]];
      },
    ),
  ];
  // These shared files show these messages only on pages that have them.
  const shared = {
    "parts/frame/no_game.jsx": /^go\.missing$/,
    "parts/options/rule_fields.jsx": /^new_party\.helper$/,
    "pages/lobby/OwnerButton.jsx": /^(lesson|undo)\./,
    "ui/actions.jsx": /^sheet\.download$/,
    "ui/text/names.js": /^pad\.real_box$/,
  };
  for (const [entry, bundles] of bundlesByEntry) {
    const fetched = messagesOf(
      "en",
      ["first", ...bundles].flatMap((name) => PAGE_BUNDLES[name]),
    );
    const files = new Set([entry]);
    for (const file of files) {
      const text = read(file);
      for (const [, path] of text.matchAll(/ from "(\..+)";/g))
        files.add(posix.join(file, "..", path));
      for (const [, key] of text.matchAll(/"(\w+\.[\w.]+)"/g)) {
        const isMissing = key in en && !(key in fetched) && !shared[file]?.test(key);
        assert.ok(!isMissing, `${file} has "${key}", which ${entry} doesn't fetch`);
      }
    }
  }
});

test("every choice that a key is built from has its message", () => {
  const keys = [
    ...LEVELS.flatMap((level) => [`bot.${level}`, `bot.level.${level}`]),
    ...HELP_STEPS.flatMap((step) => [`helper.${step}`, `helper.${step}.about`]),
    ...Object.keys(PRESETS).map((preset) => `preset.${preset}`),
    ...Object.keys(CHOICES)
      .filter((rule) => typeof CHOICES[rule][0] !== "number")
      .flatMap((rule) =>
        CHOICES[rule].flatMap((value) => [
          `rules.${rule}.${value}`,
          ...(value === PRESETS.classic[rule] || rule === "start"
            ? []
            : [`summary.${rule}.${value}`]),
        ]),
      ),
  ];
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});

test("each reason for keeping someone out has words of its own", () => {
  speak("en", en);
  const reasons = [null, "banned", "blocked", "locked", "private", "wrong_code"];
  const texts = reasons.map((reason) => refusalText({ code: "not_allowed", reason }));
  assert.equal(new Set(texts).size, reasons.length);
});

test("the browser's first language that we have is chosen", () => {
  assert.equal(bestLanguage(["pt-BR", "NL-be", "de"], COMPLETE), "nl");
  assert.equal(bestLanguage(["ja", "constructor"], COMPLETE), "en");
});

test("numbers, lists and plurals follow the language", () => {
  speak("en", en);
  assert.deepEqual([percent(0.0976), percent(0.0004), decimal(-1e-12)], ["9.8%", "0.04%", "0.0"]);
  speak("fr", messagesOf("fr"));
  assert.deepEqual([decimal(11.04), decimal(2.5), numberList([4, 5])], ["11,0", "2,5", "4 et 5"]);
  assert.match(t("players.watching", { count: 0 }), /^0 \S+[^s]( |$)/);
});

test("a regional translation is chosen for its own region, and failing that for any", () => {
  const available = ["en", "pt", "pt-BR", "zh-Hant"];
  const chosen = ["pt-br", "pt-PT", "zh-TW"].map((tag) => bestLanguage([tag], available));
  assert.deepEqual(chosen, ["pt-BR", "pt", "zh-Hant"]);
});

test("a message that a translation lacks keeps English's plurals", () => {
  // In Ukrainian, 21 takes the singular.
  speak("uk", messagesOf("untranslated"));
  const texts = [1, 21].map((count) => t("players.watching", { count }));
  assert.deepEqual(texts, ["1 person watching", "21 people watching"]);
});
