import { Emoji } from "../../ui/Emoji.jsx";
import { number } from "../../ui/text/translate.js";
import "./Place.css";

export const MEDALS = ["🥇", "🥈", "🥉"];

/**
 * A medal, or else the place in a ring, so that it isn't taken for a score.
 * @param {{place: number}} props
 */
export const Place = ({ place }) =>
  place <= MEDALS.length ? (
    <Emoji of={MEDALS[place - 1]} label={number(place)} />
  ) : (
    <span class="place-ring">{number(place)}</span>
  );
