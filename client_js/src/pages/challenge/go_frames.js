/** @import { EndedTurn, PartyUpdate } from "../../client/protocol.js" */

/**
 * One moment of a go: roll `number` of its `round`, with the tiles that were `picked` for it.
 * @typedef {{round: number, number: number, open: number[], dice: number[], picked: number[],
 *   ended: EndedTurn | null}} Frame
 */

/**
 * A frame for each roll of a go, and one more for each box that it shut.
 * @param {PartyUpdate[]} updates The go's whole history.
 * @param {number[]} tiles Those that a box begins with.
 */
export function framesOf(updates, tiles) {
  /** @type {Frame[]} */
  const frames = [];
  let open = tiles;
  for (const event of updates.flatMap((update) => update.events)) {
    const last = frames[frames.length - 1];
    if (event.type === "rolled") {
      const { round, number, rolls } = event;
      frames.push({ round, number, open, dice: rolls[0].dice, picked: [], ended: null });
    } else if (event.type === "closed") {
      last.picked = event.moves[0]?.tiles ?? [];
      open = open.filter((tile) => !last.picked.includes(tile));
    } else if (event.type === "round_ended") {
      const { round, dice } = last;
      const ended = { seat: 0, round, open, dice, score: event.scores[0] ?? 0 };
      if (last.picked.length) frames.push({ ...last, open, picked: [], ended });
      else last.ended = ended;
      open = tiles;
    }
  }
  return frames;
}
