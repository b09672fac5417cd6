// Reads `locales/LANGUAGE/NAMESPACE.json`, which are in i18next's JSON format, version 4.
/** @import { Messages } from "../src/ui/text/translate.js" */
import { existsSync, readdirSync, readFileSync } from "node:fs";

const LOCALES = new URL("../locales/", import.meta.url);
const PLURAL_KEY = /^(.+)_(zero|one|two|few|many|other)$/;

/** Each folder's name, English first. */
export const LANGUAGES = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort((a, b) => Number(b === "en") - Number(a === "en") || a.localeCompare(b, "en"));

for (const language of LANGUAGES) {
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(language)) {
    throw new Error(`Name locales/${language} with a language tag, such as pt, pt-BR or zh-Hant.`);
  }
}

/** The files that the page fetches together. Those of `first` are what every page needs. */
export const PAGE_BUNDLES = {
  first: ["site"],
  later: ["table", "play", "speech", "door", "names", "front", "own_challenges", "flag"],
  party: ["pair", "pupil", "party"],
  lobby: ["lobby", "league", "board", "real_box", "keys"],
  desk: [
    // Only a lobby's owners fetch these.
    "desk",
    "league_desk",
    "roster",
    "progress",
    "lesson",
    "homework",
    "pad",
  ],
  challenge: ["go", "results", "challenge"],
  me: ["me", "keys"],
  watch: ["watch"],
  privacy: ["privacy"],
  gate: ["gate", "keys"],
  admin: [
    // Only admins fetch these.
    "admin",
    "admin_status",
    "admin_backups",
    "admin_items",
    "admin_find",
    "admin_words",
    "admin_reports",
    "admin_staff",
  ],
};

/**
 * @param {URL} file
 * @returns {Record<string, string>}
 */
function readJson(file) {
  try {
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  } catch (cause) {
    throw new Error(`${file.pathname} is not valid JSON.`, { cause });
  }
}

/**
 * What has been translated so far, with the plural forms of each message under one key.
 * @param {string} language
 * @param {string[]} namespaces
 * @returns {Messages}
 */
export function translated(language, namespaces) {
  const files = namespaces.map((name) => readJson(new URL(`${language}/${name}.json`, LOCALES)));
  const messages = {};
  for (const [key, text] of files.flatMap(Object.entries)) {
    // Weblate writes an empty text for what is not translated yet.
    if (!text) continue;
    const [, stem, form] = PLURAL_KEY.exec(key) ?? [];
    if (stem) messages[stem] = { ...messages[stem], [form]: text };
    else messages[key] = text;
  }
  for (const [key, forms] of Object.entries(messages)) {
    if (typeof forms === "string") continue;
    // Weblate has no `other` for languages, such as Polish, that use it only for fractions.
    forms.other ??= forms.many;
    // A singular alone would be shown for every count, so it doesn't count as translated.
    if (!forms.other) delete messages[key];
  }
  return messages;
}

/**
 * Every message, in English where the translation lacks it.
 * @param {string} language
 * @param {string[]} [namespaces] By default, all of the page's.
 * @returns {Messages}
 */
export function messagesOf(language, namespaces = Object.values(PAGE_BUNDLES).flat()) {
  const own = translated(language, namespaces);
  const english = Object.entries(translated("en", namespaces));
  for (const [key, original] of english) {
    const problem = key in own && problemWith(key, own[key], original);
    if (problem) throw new Error(`In locales/${language}, "${key}" ${problem}.`);
  }
  return Object.fromEntries(english.map(([key, message]) => [key, own[key] ?? borrowed(message)]));
}

/** @param {Messages[string]} message */
const placeholdersIn = (message) => JSON.stringify(message).match(/\{\{.*?\}\}/g) ?? [];

/**
 * A translator's slip that would break the page or a made-up name, if there is one.
 * @param {string} key
 * @param {Messages[string]} message
 * @param {Messages[string]} original In English.
 */
function problemWith(key, message, original) {
  const isPlural = typeof original !== "string";
  if (!isPlural && typeof message !== "string") return "must be one text, as it is in English";
  if (key.startsWith("gender.") && !/^[mfn]$/.test(message)) return "must be m, f or n";
  const known = [...placeholdersIn(original), ...(isPlural ? ["{{count}}"] : [])];
  const unknown = placeholdersIn(message).find((placeholder) => !known.includes(placeholder));
  return unknown && `has ${unknown}, which the English text doesn't`;
}

/**
 * What a language calls itself. English would be no use as a fallback here.
 * @param {string} language
 */
export const ownName = (language) =>
  translated(language, ["server"])["language.name"] ??
  new Intl.DisplayNames(language, { type: "language" }).of(language);

/**
 * English's singular is for exactly 1, while another language's `one` may include 0 or 21.
 * @param {Messages[string]} message
 */
const borrowed = (message) =>
  typeof message === "string" ? message : { 1: message.one, other: message.other };
