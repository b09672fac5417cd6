/**
 * @typedef {object} Layout Sizes are in pixels, and are those of one match.
 * @property {number} across
 * @property {boolean} beside Whether the names stand beside the box, or in pairs below it.
 * @property {number} text
 * @property {number} width
 * @property {number} boxWidth
 * @property {number} boxHeight
 * @property {number} height All the room that there is for it.
 *
 * @typedef {(across: number, width: number, height: number) => Layout} Arrangement
 */

export const GAP = 12;
const SMALLEST_TEXT = 14;
const LARGEST_TEXT = 40;
const PHONE_WIDTH = 300;
/** A box that is wider than this for its height has no room for its dice. */
const FLATTEST_BOX = 4.4;

// In ems. A player's line holds a seat's mark, a first name of ten letters, and a score.
const LINE_WIDTH = 11;
const LINE_HEIGHT = 1.4;
const HEADING = 1.6;

/** @type {Arrangement} */
function below(across, width, height) {
  const text = Math.min(width / (2 * LINE_WIDTH), height / 11, LARGEST_TEXT);
  const boxHeight = Math.min(height - text * (HEADING + 2.2 * LINE_HEIGHT), width / 2);
  const boxWidth = Math.min(width, boxHeight * FLATTEST_BOX);
  return { across, beside: false, text, width: boxWidth, height, boxWidth, boxHeight };
}

/** @type {Arrangement} */
function beside(across, width, height) {
  const lines = HEADING + 4 * LINE_HEIGHT;
  const text = Math.min(width / (2 * LINE_WIDTH), height / lines, LARGEST_TEXT);
  const names = text * LINE_WIDTH;
  const boxHeight = Math.min(height - text * HEADING, (width - names) * 0.65);
  const boxWidth = Math.min(width - names, boxHeight * FLATTEST_BOX);
  return { across, beside: true, text, width: boxWidth + names, height, boxWidth, boxHeight };
}

/**
 * Nobody scrolls a projector, so this finds the grid that fits with the largest names.
 * On a screen too small for that, such as a phone's, the names keep their size and it scrolls.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} onPad The most players on any real box's board, whose names count too.
 */
export function wallLayout(count, width, height, onPad) {
  /** @type {(length: number, parts: number) => number} */
  const share = (length, parts) => (length + GAP) / parts - GAP;
  const fitting = Array.from({ length: count }, (_, index) => index + 1)
    .flatMap((across) =>
      [below, beside].map((arrange) =>
        arrange(across, share(width, across), share(height, Math.ceil(count / across))),
      ),
    )
    .filter(({ text }) => text >= SMALLEST_TEXT);
  /** @param {Layout} layout */
  const worth = (layout) =>
    (layout.text * (onPad ? boardLayout(layout, onPad, 1, 2).text : 1)) ** 4 * layout.boxWidth;
  const across = Math.max(1, Math.floor(width / PHONE_WIDTH));
  return (
    fitting.sort((a, b) => worth(b) - worth(a))[0] ?? below(across, share(width, across), Infinity)
  );
}

const LARGEST_ON_BOARD = 72;
const MOST_COLUMNS = 4;
// In ems. A board's row holds a name, the rounds' scores and a total.
const BOARD = { row: 1.4, head: 1.2, name: 6.5, digit: 0.6, gap: 0.9 };
/** Large names matter more than the scores of earlier rounds, but for this many. */
const ROUNDS_WORTH_ROOM = 3;

/**
 * A pad's board in the room of one match: the columns of players that give the largest text, and
 * how many rounds then fit.
 * @param {Layout} layout
 * @param {number} players
 * @param {number} rounds
 * @param {number} digits Of the longest total.
 */
export function boardLayout(layout, players, rounds, digits) {
  const frame = 2 * Math.min(layout.boxWidth / 50, layout.boxHeight / 20);
  const room = layout.height - layout.text * HEADING - frame;
  const score = BOARD.digit * digits + BOARD.gap;
  const fixed = BOARD.name + score + BOARD.gap;
  const boards = Array.from({ length: Math.min(players, MOST_COLUMNS) || 1 }, (_, index) => {
    const columns = index + 1;
    const width = (layout.width - frame) / columns;
    const lines = BOARD.head + BOARD.row * Math.ceil(players / columns);
    const wanted = Math.min(rounds, columns > 1 || digits > 3 ? 1 : ROUNDS_WORTH_ROOM);
    const text = Math.min(room / lines, width / (fixed + wanted * score), LARGEST_ON_BOARD);
    const fitting = Math.max(wanted, Math.floor((width / text - fixed) / score));
    const height = frame + Math.max(text * lines, Math.min(room, layout.boxHeight - frame));
    return { columns, text, height, rounds: Math.min(rounds, fitting) };
  });
  return boards.reduce((best, board) => (board.text > best.text ? board : best));
}
