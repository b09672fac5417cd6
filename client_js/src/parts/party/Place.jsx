import { Emoji } from "../../ui/Emoji.jsx";
import { t } from "../../ui/text/translate.js";

export const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {{place: number}} props Never a bare number, which would be read as a score. */
export function Place({ place }) {
  const words = t("places.nth", { place });
  return place <= MEDALS.length ? <Emoji of={MEDALS[place - 1]} label={words} /> : words;
}
