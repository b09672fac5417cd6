/** @import { MatchReview, Table } from "../../../client/protocol.js" */
import { ranksOf } from "../../../client/game/ranks.js";
import { showsRounds } from "../../../client/game/rules.js";
import { takenSeats } from "../../../client/game/seating.js";
import { balanceOf } from "../../../parts/review/balance.js";
import { t } from "../../../ui/text/translate.js";

/**
 * By how many points someone who played alone beat what perfect play expects of average dice.
 * @param {Table} table
 * @param {MatchReview} [review]
 */
function gainOnPar(table, review) {
  const [seat, rival] = takenSeats(table);
  const reviewed = rival === undefined && review?.aim === "score" && review.seats[seat];
  return reviewed ? Math.round(balanceOf("score", reviewed).gain) : null;
}

/**
 * Whether the margin is nothing to celebrate.
 * @param {Table} table
 * @param {MatchReview} [review]
 */
export const isSetback = (table, review) => table.stopped || (gainOnPar(table, review) ?? 0) < 0;

/** @param {number | null} gain */
function againstPar(gain) {
  if (gain === null) return "";
  if (gain === 0) return t("margin.par");
  return t(gain > 0 ? "margin.under_par" : "margin.over_par", { count: Math.abs(gain) });
}

/**
 * By how much a finished match was won, in words that follow the winner's name. It may be empty.
 * @param {Table} table
 * @param {MatchReview} [review]
 */
export function marginText(table, review) {
  const { rules, round, winners } = table;
  if (table.stopped) return t("margin.in_round", { round });
  if (winners.length === 0) return "";
  if (!showsRounds(rules)) return t("margin.in_round", { round });
  const { rows, deciding } = ranksOf(table);
  if (rows.length === 1) return againstPar(gainOnPar(table, review));
  const next = rows.find(({ seat }) => !winners.includes(seat));
  if (!next) return t("margin.level");
  const count = Math.abs(rows[0].figure - next.figure);
  return count ? t(`margin.${deciding}`, { count }) : t("margin.tie_break");
}
