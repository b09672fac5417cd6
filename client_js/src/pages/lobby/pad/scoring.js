// What a turn at a real box scores, and how a game can end.
/** @import { PadLine, RealScore, Rules } from "../../../client/protocol.js" */
/** @import { Sheet } from "./turns.js" */
import { scoreFor, startingTiles } from "../../../client/game/rules.js";
import { hasPlayed, roundsOf, totalOf } from "./turns.js";

/** @typedef {Required<RealScore>[]} Totals */

/** The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/** @param {Rules} rules The worst that a turn can score. */
export const fullBox = (rules) => scoreFor(rules, startingTiles(rules));

/** @param {string} digit */
function plainDigit(digit) {
  const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
  return String(values.find((value) => value >= 0 && value <= 9) ?? digit);
}

/**
 * A whole number as people type one, such as "07", "12.", "1 234", "１２" or "3 + 9".
 * @param {string} typed
 * @param {Rules} rules Where a score is the tiles read in a row, "1 4 7" is 147.
 * @returns {number | null}
 */
export function typedScore(typed, { scoring }) {
  const plain = typed.normalize("NFKC").replace(/[^ -~]/g, plainDigit);
  let total = 0;
  for (const term of plain.split("+").map((each) => each.trim())) {
    const isGrouped = /^[1-9]\d{0,2}([ .,'’]\d{3})+$/.test(term);
    const isRow = scoring === "digits" && /^\d[\d ]*$/.test(term);
    const digits = isGrouped || isRow ? term.replace(/\D/g, "") : term.replace(/[.,]0{0,2}$/, "");
    if (!/^\d+$/.test(digits)) return null;
    total += Number(digits);
  }
  return total;
}

/** @param {Sheet} pad The rounds in which anyone has a score. */
export const playedRounds = (pad) =>
  roundsOf(pad).filter((round) => pad.players.some(({ scores }) => scores[round] != null));

/** @type {(pad: Sheet, line: PadLine) => number} How many rounds were played without them. */
export const missedBy = (pad, { scores }) =>
  playedRounds(pad).filter((round) => scores[round] == null).length;

/**
 * @template {{total: number}} Entry
 * @param {Entry[]} totals
 */
export const lowest = (totals) =>
  totals.filter(({ total }) => totals.every((other) => total <= other.total));

/**
 * The fair ways to end a game now. A missing score would be worth more than any real one, so either
 * it counts as a full box, or its player is left out. Nobody wins with a score missing.
 * @param {Sheet} pad
 * @param {Rules} rules
 * @returns {{way: "full_box" | "leave_out", totals: Totals}[]}
 */
export function endings(pad, rules) {
  const lines = pad.players.filter(hasPlayed).map((line) => {
    const { player, name = "" } = line;
    const missed = missedBy(pad, line);
    return { missed, player, name, total: totalOf(line) + missed * fullBox(rules) };
  });
  const whole = lines.filter(({ missed }) => !missed);
  const isFullBoxFair = whole.length < lines.length && !lowest(lines).some(({ missed }) => missed);
  const ways = /** @type {const} */ ([
    ["full_box", isFullBoxFair ? lines : []],
    ["leave_out", whole],
  ]);
  return ways
    .filter(([, counted]) => counted.length > 1)
    .map(([way, counted]) => ({ way, totals: counted.map(({ missed: _, ...total }) => total) }));
}
