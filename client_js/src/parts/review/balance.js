/** @import { Aim, ReviewedSeat } from "../../client/protocol.js" */
import { sum } from "../../client/game/sum.js";

const MOST_PLACES = 4;

/**
 * A seat's match, rounded so that luck, skill and the stand-in's part add up, as they are shown,
 * to `gain`: how much better `result` is than `par`. Luck takes up the rounding.
 * @param {Aim} aim
 * @param {ReviewedSeat} seat
 */
export function balanceOf(aim, seat) {
  const scores = seat.turns.map((turn) => turn.score);
  const result = aim === "score" ? sum(scores) : scores.filter((score) => score === 0).length;
  let places = aim === "shut" ? 2 : Number(seat.par < 1000);
  /** @param {number} value */
  const rounded = (value) => Number(value.toFixed(places));
  // A small cost must not read as none.
  const isLost = () => [seat.skill, seat.stand_in].some((cost) => cost < -1e-9 && !rounded(cost));
  while (places < MOST_PLACES && isLost()) places++;
  const [par, skill, standIn] = [seat.par * scores.length, seat.skill, seat.stand_in].map(rounded);
  const gain = rounded(aim === "score" ? par - result : result - par);
  return { places, result, par, gain, skill, standIn, luck: rounded(gain - skill - standIn) };
}

/**
 * The turns in which the clock or a stand-in chose.
 * @param {ReviewedSeat} seat
 */
export const aidedTurns = ({ turns }) => turns.filter((turn) => !turn.unaided);

/**
 * Whether the clock or a stand-in made every choice that there was.
 * @param {ReviewedSeat} seat
 */
export const wasPlayedFor = (seat) =>
  seat.played_by === "stand_in" || (seat.choices === 0 && aidedTurns(seat).length > 0);
