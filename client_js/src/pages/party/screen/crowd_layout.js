/**
 * Beyond these, names would be too small for the back of a room, so pictures stand alone. Every
 * winner is named, though.
 */
export const MOST_NAMED = { waiting: 48, playing: 32, podium: Infinity };

/** In the show's ems: the room that the crowd has, and what one player needs at full size. */
const AREA = { waiting: [31, 23], playing: [31, 20.5], podium: [58, 17] };
const CELL = {
  name: [8.1, 2.65],
  box: [10, 3.9],
  strip: [7.7, 3.15],
  token: [2, 2],
  winner: [11.5, 1.7],
};
const LOOK = /** @type {const} */ ({ waiting: "name", playing: "box", podium: "winner" });
/** With more players, a box is a strip of tiles that are too small for their numbers. */
const MOST_BOXES = 12;
const LARGEST = { name: 2, box: 1.9, strip: 2, token: 2, winner: 2 };

/**
 * The grid in which `count` players are drawn largest.
 * @param {number} count
 * @param {keyof typeof MOST_NAMED} phase
 */
export function crowdLayout(count, phase) {
  /** @type {keyof typeof CELL} */
  let look = LOOK[phase];
  if (look === "box" && count > MOST_BOXES) look = "strip";
  if (count > MOST_NAMED[phase]) look = "token";
  const [[width, height], [wide, high]] = [AREA[phase], CELL[look]];
  let best = { look, columns: 1, scale: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const scale = Math.min(width / columns / wide, height / rows / high, LARGEST[look]);
    if (scale > best.scale) best = { look, columns, scale };
  }
  return best;
}
