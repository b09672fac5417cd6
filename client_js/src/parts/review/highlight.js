/** @import { MatchReview, ReviewedSeat } from "../../client/protocol.js" */
import { t } from "../../ui/text/translate.js";
import { aidedTurns, wasPlayedFor } from "./balance.js";

/** Fewer best moves than this may be chance. */
const TELLING_CHOICES = 3;
const GREAT_SHARE_OF_PAR = 0.6;
const GOOD_ACCURACY = 0.5;

/**
 * Something to say of a seat's match, in a few more words. Nothing if it was not so.
 * @typedef {(seat: ReviewedSeat, review: MatchReview) => string | false} Merit
 */

/** @param {ReviewedSeat} seat */
const bestMoves = ({ accuracy, choices }) =>
  t("review.best_of", { best: Math.round((accuracy ?? 0) * choices), count: choices });

/** @param {ReviewedSeat} seat */
const ownTurns = (seat) => (wasPlayedFor(seat) ? [] : seat.turns.filter((turn) => turn.unaided));

/** @param {ReviewedSeat} seat */
const isAllOwn = (seat) => ownTurns(seat).length === seat.turns.length;

/**
 * From the rarest to the commonest. The dice get neither credit nor blame for a stand-in's play.
 * @type {Record<"shut" | "perfect" | "sharpest" | "round" | "choices" | "lucky" | "unlucky"
 *   | "stand_in", Merit>}
 */
const MERITS = {
  shut(seat, { aim }) {
    // Where shuts decide the match, the result has said so already.
    const shuts = aim === "score" ? ownTurns(seat).filter(({ score }) => score === 0) : [];
    if (shuts.length > 1) return t("highlight.shuts", { count: shuts.length });
    return shuts.length > 0 && t("margin.in_round", { round: shuts[0].round });
  },
  perfect: (seat) =>
    seat.accuracy === 1 && seat.choices >= TELLING_CHOICES && isAllOwn(seat) && bestMoves(seat),
  sharpest(seat, { seats }) {
    const rivals = seats.flatMap((other) => (other === seat ? [] : (other?.accuracy ?? [])));
    const isAhead = rivals.length > 0 && (seat.accuracy ?? 0) > Math.max(...rivals);
    return isAhead && seat.choices >= TELLING_CHOICES && bestMoves(seat);
  },
  round(seat, { aim }) {
    const [best] = ownTurns(seat).sort((a, b) => a.score - b.score);
    const standsOut =
      aim === "score" && seat.turns.length > 1 && best?.score <= seat.par * GREAT_SHARE_OF_PAR;
    return standsOut && t("highlight.score", { score: best.score, round: best.round });
  },
  choices: (seat) => (seat.accuracy ?? 0) >= GOOD_ACCURACY && bestMoves(seat),
  lucky: (seat) => seat.luck > 0 && isAllOwn(seat) && t("highlight.above"),
  unlucky: (seat) => seat.luck < 0 && isAllOwn(seat) && t("highlight.below"),
  stand_in(seat) {
    if (wasPlayedFor(seat)) return t("review.played_for");
    const aided = aidedTurns(seat).length;
    return aided > 0 && t("highlight.aided", { aided, count: seat.turns.length });
  },
};

/**
 * The best thing that a review says of any of `seats`. The earlier seat has it if two are level.
 * @param {MatchReview} review
 * @param {number[]} seats
 */
export function highlightOf(review, seats) {
  for (const kind of /** @type {(keyof typeof MERITS)[]} */ (Object.keys(MERITS))) {
    for (const seat of seats) {
      const reviewed = review.seats[seat];
      const detail = reviewed && MERITS[kind](reviewed, review);
      if (detail) return { seat, kind, title: t(`highlight.${kind}`), detail };
    }
  }
  return null;
}
