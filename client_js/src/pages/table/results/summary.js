/** @import { MatchReview, MatchHighlight, Ranking, ReviewedSeat, Table } from "../../../client/protocol.js" */
import { showsRounds } from "../../../client/game/rules.js";
import { t } from "../../../ui/text/translate.js";

/**
 * By how much a finished match was won, in words that follow the winner's name. It may be empty.
 * @param {Table} table
 * @param {Ranking} ranking
 * @param {number | null} gain How much better than par someone did alone.
 */
export function marginText({ rules, round, winners, stopped }, { seats, counts, margin }, gain) {
  if (!stopped && winners.length === 0) return "";
  if (stopped || !showsRounds(rules)) return t("margin.in_round", { round });
  if (margin) return t(`margin.${counts[0]}`, { count: margin });
  if (seats.length > 1) return t(margin === null ? "margin.level" : "margin.tie_break");
  // Falling short of perfect play is no news, so that is left to the review.
  if (gain && gain > 0) return t("margin.under_par", { count: gain });
  return counts[0] === "shuts" ? "" : t("margin.low_is_good");
}

/**
 * The first of a review's highlights that is about one of these seats. A child is told only what
 * happened in the box, and nothing of luck or skill.
 * @param {MatchHighlight[]} highlights
 * @param {number[]} seats
 * @param {boolean} isChildsGame
 */
export const highlightFor = (highlights, seats, isChildsGame) =>
  highlights.find(
    ({ seat, kind }) =>
      seats.includes(seat) && (!isChildsGame || kind === "shut" || kind === "round"),
  );

/**
 * The words that follow a highlight's title.
 * @param {MatchHighlight} highlight
 * @param {ReviewedSeat} seat
 */
export function highlightText({ kind, turns }, seat) {
  const count = turns.length;
  if (kind === "perfect" || kind === "sharpest" || kind === "choices") {
    return t("review.best_of", { best: seat.best_choices, count: seat.choices });
  }
  if (kind === "lucky") return t("highlight.above");
  if (kind === "unlucky") return t("highlight.below");
  if (seat.played_for) return t("review.played_for");
  if (kind === "stand_in") return t("highlight.aided", { aided: count, count: seat.turns.length });
  const [{ round, score }] = turns;
  if (kind === "round") return t("highlight.score", { score, round });
  return count > 1 ? t("highlight.shuts", { count }) : t("margin.in_round", { round });
}

/**
 * Whether a match that is over can be a challenge's first go. Its moves must be the player's own.
 * @param {Table} table
 * @param {MatchReview} [review] A match with a clock can't be judged until this has come.
 */
export function makesAChallenge({ shareable, stopped, rules, turn_seconds }, review) {
  const isUnaided = review?.seats[0]?.turns.every((turn) => turn.unaided) ?? !turn_seconds;
  return Boolean(shareable) && !stopped && rules.goal === "lowest_total" && isUnaided;
}

/**
 * What to offer after a match, the best first. Company calls for a rematch, and a child wants the
 * same again. Someone alone shows off a good match, or else tries the daily box. A watcher
 * is asked to play.
 * @param {Record<"isSeated" | "isAlone" | "isChildsGame" | "hasRematch" | "hasChallenge" | "wasGood"
 *   | "hasPlayedDaily" | "mayPlayNext", boolean>} facts
 * @returns {("rematch" | "challenge" | "daily" | "next_game" | "home")[]}
 */
export function nextSteps(facts) {
  if (facts.mayPlayNext) return facts.hasRematch ? ["rematch", "next_game"] : ["next_game"];
  /** @type {ReturnType<typeof nextSteps>} */
  const steps = [facts.hasRematch ? "rematch" : "home"];
  if (facts.hasChallenge) steps.push("challenge");
  if (facts.isSeated) steps.push("daily");
  if (!facts.isAlone || facts.isChildsGame) return steps;
  const otherwise = facts.hasPlayedDaily ? steps[0] : "daily";
  const best = facts.hasChallenge && facts.wasGood ? "challenge" : otherwise;
  return [best, ...steps.filter((step) => step !== best && step !== "home")];
}
