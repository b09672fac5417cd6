/**
 * Where the reader is in a review. It is kept with the browser's history entry, so Back finds it.
 * @typedef {object} Place
 * @property {number} [seat] Whose review is shown.
 * @property {{seq: number, top: number}} [left] The mistake whose link was followed, and how far
 *   down the screen it was.
 */

/** @returns {Place} */
export const placeInReview = () => history.state?.review ?? {};

/** @param {Place} change */
export function keepPlace(change) {
  history.replaceState({ ...history.state, review: { ...placeInReview(), ...change } }, "");
}
