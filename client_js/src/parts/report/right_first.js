import { percent, toPlaces } from "../../ui/text/translate.js";

/** @typedef {{asked: number, right_first: number}} Answers */

/** What stands where there is no figure. */
export const NONE = "–";

/**
 * A whole percentage, rounded as the server's `percent` rounds: 5 of 8 is 63.
 * @param {Answers} answers At least one.
 */
export const rightFirstPercent = ({ asked, right_first }) =>
  Math.floor((200 * right_first + asked) / (2 * asked));

/** @param {number | null} whole */
export const percentText = (whole) => (whole === null ? NONE : percent(whole / 100, toPlaces(0)));
