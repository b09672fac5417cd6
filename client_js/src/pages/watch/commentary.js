// What is said about each moment of a match.
/** @import { Mood } from "../../ui/BotFace.jsx" */
/** @import { Moment } from "./broadcast.js" */
import { showsPoints } from "../../client/game/rules.js";
import { whyItEnded } from "../../ui/text/explanations.js";
import { isolated, seatName } from "../../ui/text/names.js";
import { number, richList, t } from "../../ui/text/translate.js";

/** With more totals than this that fit, a roll is too safe for them to be worth reading. */
const MOST_TOTALS_NAMED = 4;

/** A score of at most 0 is better put as a shut. */
const NEEDS = /** @type {const} */ ({
  win: { score: "watch.need.win", shut: "watch.need_shut.win" },
  lead: { score: "watch.need.lead", shut: "watch.need_shut.lead" },
  round: { score: "watch.need.round", shut: "watch.need_shut.round" },
});

/** @type {(moment: Moment, seat: number) => string} */
const nameAt = ({ table }, seat) => isolated(seatName(table.seats[seat]));

/** @param {Moment} moment */
export const isOver = ({ table, passing }) => table.phase === "finished" && !passing;

/**
 * The chance that the box in view is shut. Once its turn has ended, the story is of the next box.
 * @param {Moment} moment
 */
export const chanceOf = ({ ended, open, story }) =>
  ended ? Number(open.length === 0) : (story?.shut_chance ?? null);

/** @param {Moment} moment Whether its tiles have just fallen, and were the best choice. */
export const showsBestMove = ({ events, story }) =>
  events[0]?.type === "closed" && Boolean(story?.was_best);

/** @param {Moment} moment What the player in view is doing. */
export function headlineOf(moment) {
  const { ended, open, story } = moment;
  const name = nameAt(moment, moment.seat);
  if (ended) return t(open.length ? "turn.theirs_over" : "turn.they_shut", { name });
  const totals = story?.totals ?? [];
  if (totals.length === 0 || totals.length > MOST_TOTALS_NAMED) return t("turn.theirs", { name });
  const last = totals[totals.length - 1];
  if (totals.length === 1) return t("watch.must_roll", { name, total: last });
  const others = totals.slice(0, -1).map(number).join(", ");
  return t("watch.must_roll_either", { name, others, last });
}

/** @param {Moment} moment What this turn could decide, or else who leads. It may be empty. */
export function stakesOf(moment) {
  const { ended, story, table } = moment;
  if (!story || table.phase === "finished") return "";
  const { need, leaders } = story;
  if (need && !ended) {
    const score = need.at_most;
    return t(NEEDS[need.to][score ? "score" : "shut"], { score });
  }
  const names = richList(leaders.map((seat) => nameAt(moment, seat))).join("");
  return names && t("watch.leads", { count: leaders.length, names });
}

/**
 * For a screen reader, which could not keep up with every roll: only how each turn ends, and what
 * is at stake in a turn that can decide something. Empty where there is nothing new to say.
 * @param {Moment} moment
 */
export function spokenOf(moment) {
  const { ended, table, story } = moment;
  const name = nameAt(moment, moment.seat);
  if (!ended) return story?.need ? `${t("turn.theirs", { name })}. ${stakesOf(moment)}` : "";
  const score = showsPoints(table.rules) ? ` ${t("ended.score", { score: ended.score })}.` : "";
  return `${name}: ${whyItEnded(table.rules, ended)}${score} ${stakesOf(moment)}`.trim();
}

/**
 * @param {Moment} moment
 * @param {number} seat
 * @returns {Mood}
 */
export function moodOf(moment, seat) {
  const { table, ended, open } = moment;
  if (isOver(moment)) return table.winners.includes(seat) ? "happy" : "calm";
  if (ended && open.length === 0) return seat === moment.seat ? "happy" : "wow";
  return ended && seat === moment.seat ? "oops" : "calm";
}
