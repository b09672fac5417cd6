// What a turn at a real box scores, and how a game can end.
/** @import { PadLine, RealScore, Rules } from "../../../client/protocol.js" */
/** @import { Sheet } from "./turns.js" */
import { scoreFor, startingTiles } from "../../../client/game/rules.js";
import { hasPlayed, roundsOf } from "./turns.js";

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

/** @type {(pad: Sheet, line: PadLine) => boolean} Whether a round was played without them. */
export const hasMissed = (pad, { scores }) =>
  playedRounds(pad).some((round) => scores[round] == null);

/**
 * @template {{total: number}} Entry
 * @param {Entry[]} totals
 */
export const lowest = (totals) =>
  totals.filter(({ total }) => totals.every((other) => total <= other.total));

/**
 * Everyone who has played, with a full box for each of these rounds that they missed.
 * @param {Sheet} pad
 * @param {Rules} rules
 * @param {number[]} rounds
 */
const tally = (pad, rules, rounds) =>
  pad.players.filter(hasPlayed).map(({ player, name = "", scores }) => ({
    player,
    name,
    total: rounds.reduce((total, round) => total + (scores[round] ?? fullBox(rules)), 0),
    isShort: rounds.some((round) => scores[round] == null),
  }));

/**
 * The fair ways to end a game now, the likeliest first. A missing score would beat any real one,
 * so nobody wins who missed a round that counts.
 * @param {Sheet} pad
 * @param {Rules} rules
 * @returns {{way: "drop_round" | "full_box" | "leave_out", totals: Totals}[]}
 */
export function endings(pad, rules) {
  const rounds = playedRounds(pad);
  const [all, earlier] = [tally(pad, rules, rounds), tally(pad, rules, rounds.slice(0, -1))];
  /** @param {{isShort: boolean}[]} lines */
  const noneShort = (lines) => lines.every(({ isShort }) => !isShort);
  const whole = all.filter(({ isShort }) => !isShort);
  const isBarelyBegun = noneShort(earlier) && whole.length < all.length / 2;
  const ways = /** @type {const} */ ([
    ["drop_round", isBarelyBegun ? earlier : []],
    ["full_box", !noneShort(all) && noneShort(lowest(all)) ? all : []],
    ["leave_out", whole],
  ]);
  return ways
    .filter(([, lines]) => lines.length > 1)
    .map(([way, lines]) => ({ way, totals: lines.map(({ isShort: _, ...total }) => total) }));
}
