/** @import { PartyPlayer } from "../../client/protocol.js" */

/**
 * The score of each box that has ended. The server adds one only after it has been on show.
 * @param {PartyPlayer} player
 * @param {number} round
 */
export const scoresSoFar = ({ scores, score }, round) =>
  score === null ? scores : [...scores.slice(0, round - 1), score];
