// The names that go with people's pictures. The server makes up the same ones, from the same words.
/** @import { Picture } from "../../client/protocol.js" */
/** @import { MessageKey } from "./translate.js" */
import { ANIMALS, COLOURS } from "../../client/protocol.js";
import { t } from "./translate.js";

/** @param {string} key */
const word = (key) => t(/** @type {MessageKey} */ (key));

/** @param {Picture} picture Its colour agrees with the animal's gender, as in "Rote Katze". */
export function madeUpName({ emoji, colour }) {
  const gender = word(`gender.${emoji}`);
  return t("name", { animal: word(`animal.${emoji}`), colour: word(`colour.${colour}.${gender}`) });
}

/**
 * The picture that a name describes, if it was made up in the page's language.
 * @param {string} name It may end in the number that tells twins apart.
 * @returns {Picture | undefined}
 */
export function pictureNamed(name) {
  const plain = name.replace(/ \d+$/, "");
  const animals = ANIMALS.filter((emoji) => plain.includes(word(`animal.${emoji}`)));
  const pictures = animals.flatMap((emoji) => COLOURS.map((colour) => ({ emoji, colour })));
  return pictures.find((picture) => madeUpName(picture) === plain);
}
