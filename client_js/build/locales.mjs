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

/** The files that the page fetches together. Those of `first` are what every page needs. */
export const PAGE_BUNDLES = {
  first: ["site", "table", "play"],
  door: ["door"],
  party: ["party"],
  lobby: ["lobby"],
  challenge: ["challenge"],
  me: ["me"],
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
  for (const forms of Object.values(messages)) {
    // Weblate has no `other` for languages, such as Polish, that use it only for fractions.
    if (typeof forms !== "string") forms.other ??= Object.values(forms).at(-1);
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
  return Object.fromEntries(english.map(([key, message]) => [key, own[key] ?? borrowed(message)]));
}

/**
 * English's singular is for exactly 1, while another language's `one` may include 0 or 21.
 * @param {Messages[string]} message
 */
const borrowed = (message) =>
  typeof message === "string" ? message : { 1: message.one, other: message.other };
