/** @import { Rules } from "../../client/protocol.js" */
/** @import { FinishedGo } from "./Hero.jsx" */
import { scoreFor, startingTiles } from "../../client/game/rules.js";
import { t } from "../../ui/text/translate.js";

const [SHUT, NEAR, FAR] = ["🟩", "🟨", "⬜"];
/** The squares in a line, and the most lines. */
const SIZE = 5;

/**
 * How near a box came to being shut, from 0 to `SIZE`. It is coarse and rests on the score alone,
 * so that it says nothing of which tiles were closed, or of how many rolls that took.
 * @type {(rules: Rules, score: number) => number}
 */
function nearness(rules, score) {
  if (!score) return SIZE;
  /** @param {number} points A `digits` score grows tenfold with each tile. */
  const size = (points) => (rules.scoring === "digits" ? String(points).length : points);
  const worst = size(scoreFor(rules, startingTiles(rules)));
  return Math.floor((SIZE * (worst - size(score))) / worst);
}

/**
 * A bar for each round, or a square for each if there are too many for that.
 * @type {(rules: Rules, scores: number[]) => string[]}
 */
function picture(rules, scores) {
  const bars = scores.map((score) => nearness(rules, score));
  if (bars.length <= SIZE) {
    return bars.map((bar) => (bar === SIZE ? SHUT : NEAR).repeat(bar) + FAR.repeat(SIZE - bar));
  }
  const squares = bars.map((bar) => (bar === SIZE ? SHUT : bar === SIZE - 1 ? NEAR : FAR));
  return Array.from({ length: Math.ceil(squares.length / SIZE) }, (_, line) =>
    squares.slice(line * SIZE, (line + 1) * SIZE).join(""),
  );
}

/**
 * A result for a chat. Its sentences come first, since a screen reader spells out each square.
 * @param {{heading: string, rules: Rules, go: FinishedGo, boast?: string | false, link: string}} result
 */
export function shareText({ heading, rules, go: { scores, shuts, total }, boast, link }) {
  const figures = { shuts, total, count: scores.length };
  // A `digits` total can spell out the tiles that were left open.
  const sentence = t(rules.scoring === "digits" ? "share.shuts" : "share.result", figures);
  const lines = [heading, sentence, boast && `${boast}.`, ...picture(rules, scores), link];
  return lines.filter(Boolean).join("\n");
}
