/** @import { Messages } from "./translate.js" */

/**
 * Each under its own name for itself. A page fetches only the one that it speaks.
 * @type {Record<string, {name: string, load: () => Promise<Messages>}>}
 */
export const LANGUAGES = {
  en: { name: "English", load: async () => (await import("./messages/en.js")).en },
  de: { name: "Deutsch", load: async () => (await import("./messages/de.js")).de },
  es: { name: "Español", load: async () => (await import("./messages/es.js")).es },
  fr: { name: "Français", load: async () => (await import("./messages/fr.js")).fr },
  nl: { name: "Nederlands", load: async () => (await import("./messages/nl.js")).nl },
};

export const LANGUAGE_CODES = Object.keys(LANGUAGES);

/** @param {readonly string[]} wanted Tags such as `de-AT`, the best first. */
export const bestLanguage = (wanted) =>
  wanted
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => LANGUAGE_CODES.includes(code)) ?? "en";

/**
 * The language with the reader's own region, since Mexico writes 7.4 where Spain writes 7,4.
 * @param {string} code
 * @param {readonly string[]} wanted
 */
export const regionalLocale = (code, wanted) =>
  wanted
    .map((tag) => /^[a-z]{2}-([a-z]{2}|\d{3})\b/.exec(tag.toLowerCase())?.[0])
    .find((tag) => tag?.startsWith(code)) ?? code;
