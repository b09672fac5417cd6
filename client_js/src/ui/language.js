/** @import { MessageBundle } from "./text/locales.js" */
import { root } from "../client/site.js";
import { Stored } from "../client/storage/stored.js";
import { reloadIfUpgraded } from "./lazy.jsx";
import { redraw } from "./navigation.js";
import { bestLanguage, regionalLocale } from "./text/languages.js";
import { speak } from "./text/translate.js";

export const LANGUAGES = Object.keys(LANGUAGE_NAMES);

/** @type {Stored<string>} */
const chosen = new Stored("language", (value) => LANGUAGES.includes(value));

const wanted = () => chosen.read() ?? bestLanguage(navigator.languages, LANGUAGES);

/** @type {Set<MessageBundle>} */
const needed = new Set(["first"]);

/**
 * Fetches the messages that the page needs, in the reader's language, and starts to use them.
 * @param {...MessageBundle} more Those that it also needs from now on.
 * @returns {Promise<void>}
 */
export async function loadLanguage(...more) {
  for (const bundle of more) needed.add(bundle);
  const language = wanted();
  const urls = [...needed].map((name) => `${root}assets/${language}.${name}-${MESSAGES_HASH}.js`);
  const modules = await Promise.all(urls.map((url) => import(url)));
  // Another language, or more messages, may have been asked for meanwhile.
  if (language !== wanted() || modules.length < needed.size) return loadLanguage();
  const messages = Object.assign({}, ...modules.map((module) => module.default));
  speak(language, messages, regionalLocale(language, navigator.languages));
  document.documentElement.lang = language;
}

/** @param {string} language */
export async function chooseLanguage(language) {
  chosen.write(language);
  // If its messages can't be fetched, the page stays in the language that it had.
  await loadLanguage().catch(reloadIfUpgraded);
  redraw();
}
