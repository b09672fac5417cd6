import { Stored } from "../storage/stored.js";
import { bestLanguage, LANGUAGE_CODES, LANGUAGES } from "../text/languages.js";
import { speak } from "../text/translate.js";
import { redraw } from "./navigation.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @type {Stored<string>} */
const chosen = new Stored("language", (value) => LANGUAGE_CODES.includes(value));

const wanted = () => chosen.read() ?? bestLanguage(navigator.languages);

/** If its messages can't be fetched, the page stays in the language that it had. */
export async function loadLanguage() {
  const code = wanted();
  try {
    const messages = await LANGUAGES[code].load();
    if (code !== wanted()) return;
    speak(code, messages);
    document.documentElement.lang = code;
  } catch {
    reloadIfUpgraded();
  }
}

/** @param {string} code */
export async function chooseLanguage(code) {
  chosen.write(code);
  await loadLanguage();
  redraw();
}
