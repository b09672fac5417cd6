import { Stored } from "../storage/stored.js";
import { bestLanguage, LANGUAGE_CODES, LANGUAGES, regionalLocale } from "../text/languages.js";
import { speak } from "../text/translate.js";
import { redraw } from "./navigation.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @type {Stored<string>} */
const chosen = new Stored("language", (value) => LANGUAGE_CODES.includes(value));

const wanted = () => chosen.read() ?? bestLanguage(navigator.languages);

export async function loadLanguage() {
  const code = wanted();
  const messages = await LANGUAGES[code].load();
  if (code !== wanted()) return;
  speak(code, messages, regionalLocale(code, navigator.languages));
  document.documentElement.lang = code;
}

/** @param {string} code */
export async function chooseLanguage(code) {
  chosen.write(code);
  // If its messages can't be fetched, the page stays in the language that it had.
  await loadLanguage().catch(reloadIfUpgraded);
  redraw();
}
