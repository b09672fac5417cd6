/** @import { MatchReview, Table } from "../../protocol.js" */
import { ranksOf } from "../../game/ranks.js";
import { showsRounds } from "../../game/rules.js";
import { balanceOf } from "../../review/balance.js";
import { t } from "../../text/translate.js";

/**
 * Someone who plays alone is measured against what perfect play expects of average dice.
 * @param {number} seat
 * @param {MatchReview} [review]
 */
function againstPar(seat, review) {
  const reviewed = review?.seats[seat];
  if (!reviewed || review.aim !== "score") return "";
  const gain = Math.round(balanceOf(review.aim, reviewed).gain);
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
  if (rows.length === 1) return againstPar(rows[0].seat, review);
  const next = rows.find(({ seat }) => !winners.includes(seat));
  if (!next) return t("margin.level");
  const count = Math.abs(rows[0].figure - next.figure);
  return count ? t(`margin.${deciding}`, { count }) : t("margin.tie_break");
}
