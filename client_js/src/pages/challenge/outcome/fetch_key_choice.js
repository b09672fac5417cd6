/** @import { Reply } from "../../../client/connection/http.js" */
/** @import { CostlyChoice } from "../../../client/protocol.js" */
/** @import { Departure } from "./key_choice.js" */
import { request, wholeHistory } from "../../../client/connection/http.js";
import { root } from "../../../client/site.js";
import { bestFind, departures, worstSlip } from "./key_choice.js";

/** @typedef {{slip?: CostlyChoice, find?: Departure & {gain: number}}} Key */

/**
 * The choice that mattered most in a go. If every box was shut, it is the best move that was not
 * the obvious one: a `find`. Otherwise it is the costliest mistake: a `slip`.
 * @param {string} party Its route.
 * @param {number[]} tiles
 * @param {number[]} scores
 * @returns {Promise<Reply<Key>>}
 */
export async function fetchKeyChoice(party, tiles, scores) {
  if (!scores.some(Boolean)) {
    const history = await wholeHistory(`${party}/history`);
    if (history.refusal) return history;
    const found = departures(/** @type {any[]} */ (history.answer), tiles);
    const odds = await Promise.all(
      found.map(({ open, dice }) =>
        request(`${root}api/odds?goal=most_shuts&open=${open}&roll=${dice}`),
      ),
    );
    const failed = odds.find(({ refusal }) => refusal);
    if (failed) return failed;
    const find = bestFind(
      found,
      odds.map(({ answer }) => answer),
    );
    if (find) return { answer: { find } };
  }
  const review = await request(`${party}/review`);
  if (review.refusal) return review;
  return { answer: { slip: worstSlip(review.answer.seats[0]?.mistakes ?? [], scores) } };
}
