// The server calls someone who gave no name "Player", and the next one "Player 2", in any language.
import { NAMELESS } from "../../client/protocol.js";
import { t } from "../../ui/text/translate.js";

/** @param {string} name */
const unnumbered = (name) => name.replace(/ \d+$/, "");

/** @param {string} name A table at which they played first named them in their own language. */
export const isNameless = (name) => [NAMELESS, t("sit.default_name")].includes(unnumbered(name));

/** @param {string} name */
export const shownName = (name) =>
  unnumbered(name) === NAMELESS ? name.replace(NAMELESS, t("sit.default_name")) : name;
