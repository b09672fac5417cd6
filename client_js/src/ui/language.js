import { Stored } from "../client/storage/stored.js";
import { redraw } from "./navigation.js";
import { bestLanguage, LANGUAGE_CODES, LANGUAGES, regionalLocale } from "./text/languages.js";
import { speak } from "./text/translate.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @type {Stored<string>} */
const chosen = new Stored("language", (value) => LANGUAGE_CODES.includes(value));

const wanted = () => chosen.read() ?? bestLanguage(navigator.languages);

/** @typedef {(code: string) => Promise<object>} Texts */

/** @type {Set<Texts>} */
const further = new Set();

/**
 * @param {...Texts} more Further texts, to be fetched in each language from now on.
 * @returns {Promise<void>}
 */
export async function loadLanguage(...more) {
  for (const texts of more) further.add(texts);
  const code = wanted();
  const parts = await Promise.all([LANGUAGES[code].load, ...further].map((load) => load(code)));
  // Another language, or more texts, may have been asked for meanwhile.
  if (code !== wanted() || parts.length <= further.size) return loadLanguage();
  speak(code, Object.assign({}, ...parts), regionalLocale(code, navigator.languages));
  document.documentElement.lang = code;
}

/** @param {string} code */
export async function chooseLanguage(code) {
  chosen.write(code);
  // If its messages can't be fetched, the page stays in the language that it had.
  await loadLanguage().catch(reloadIfUpgraded);
  redraw();
}
