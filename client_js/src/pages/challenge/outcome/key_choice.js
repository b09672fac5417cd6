/** @import { CostlyChoice, Odds, PartyUpdate } from "../../../client/protocol.js" */
import { sum } from "../../../client/game/sum.js";

/** Chances that are nearer than this differ only by rounding. */
const TIED = 1e-12;

/** @typedef {{round: number, open: number[], dice: number[], chosen: number[], obvious: number[]}} Departure */

/**
 * The costliest slip in a box that stayed open. One that the dice forgave mattered less.
 * @param {CostlyChoice[]} mistakes The costliest first.
 * @param {number[]} scores
 * @returns {CostlyChoice | undefined}
 */
export const worstSlip = (mistakes, scores) =>
  mistakes.find(({ round }) => scores[round - 1] > 0) ?? mistakes[0];

/**
 * The move with the highest tiles.
 * @param {number[]} open Rising.
 * @param {number} total
 * @returns {number[] | undefined}
 */
function highestMove(open, total) {
  if (total === 0) return [];
  for (let index = open.length - 1; index >= 0; index--) {
    const rest = open[index] <= total && highestMove(open.slice(0, index), total - open[index]);
    if (rest) return [...rest, open[index]];
  }
}

/**
 * Each time that the only player did not close the highest tiles.
 * @param {PartyUpdate[]} updates
 * @param {number[]} tiles Those that a box begins with.
 */
export function departures(updates, tiles) {
  /** @type {Departure[]} */
  const found = [];
  let now = { round: 0, open: tiles, dice: /** @type {number[]} */ ([]) };
  for (const event of updates.flatMap(({ events }) => events)) {
    if (event.type === "round_began") now = { ...now, round: event.round, open: tiles };
    if (event.type === "rolled") now = { ...now, dice: event.rolls[0].dice };
    if (event.type !== "closed" || !event.moves.length) continue;
    const chosen = event.moves[0].tiles;
    const obvious = highestMove(now.open, sum(now.dice)) ?? chosen;
    if (obvious.some((tile) => !chosen.includes(tile))) found.push({ ...now, chosen, obvious });
    now = { ...now, open: now.open.filter((tile) => !chosen.includes(tile)) };
  }
  return found;
}

/**
 * The departure that added most to the chance to shut, if any added to it.
 * @param {Departure[]} found
 * @param {Odds[]} odds For each of them.
 * @returns {Departure & {gain: number} | undefined}
 */
export function bestFind(found, odds) {
  const weighed = found.map((departure, index) => {
    /** @param {number[]} move */
    const chance = (move) =>
      odds[index].moves.find(({ tiles }) => tiles.join() === move.join())?.shut_chance ?? NaN;
    return { ...departure, gain: chance(departure.chosen) - chance(departure.obvious) };
  });
  return weighed.filter(({ gain }) => gain > TIED).sort((a, b) => b.gain - a.gain)[0];
}
