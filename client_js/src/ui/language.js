import { Stored } from "../storage/stored.js";
import { bestLanguage, LANGUAGE_CODES, LANGUAGES, regionalLocale } from "../text/languages.js";
import { speak } from "../text/translate.js";
import { redraw } from "./navigation.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @type {Stored<string>} */
const chosen = new Stored("language", (value) => LANGUAGE_CODES.includes(value));

const wanted = () => chosen.read() ?? bestLanguage(navigator.languages);

/** @type {((code: string) => Promise<object>) | undefined} */
let loadMore;

/**
 * @param {typeof loadMore} [more] Further texts, to be fetched in each language from now on.
 * @returns {Promise<void>}
 */
export async function loadLanguage(more = loadMore) {
  loadMore = more;
  const code = wanted();
  const [messages, further] = await Promise.all([LANGUAGES[code].load(), more?.(code)]);
  if (code !== wanted() || more !== loadMore) return loadLanguage();
  speak(code, { ...messages, ...further }, regionalLocale(code, navigator.languages));
  document.documentElement.lang = code;
}

/** @param {string} code */
export async function chooseLanguage(code) {
  chosen.write(code);
  // If its messages can't be fetched, the page stays in the language that it had.
  await loadLanguage().catch(reloadIfUpgraded);
  redraw();
}
