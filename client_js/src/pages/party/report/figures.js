/** @import { ReportRow } from "../../../client/protocol.js" */
import { NONE, percentText } from "../../../parts/report/right_first.js";
import { isolated } from "../../../ui/text/names.js";
import { decimal, number, numberList, t } from "../../../ui/text/translate.js";

/**
 * The text of each column's cell. A score in brackets is not from the player's own play, and is in
 * no figure but the total, which gave them their place.
 * @satisfies {Record<string, (row: ReportRow) => string>}
 */
export const COLUMNS = {
  right_first: ({ right_first_percent: whole, right_first, asked }) =>
    asked ? `${percentText(whole)} (${t("report.right_first.of", { right_first, asked })})` : NONE,
  total: ({ total, scores }) => (scores.length ? number(total) : NONE),
  scores: ({ scores, played }) =>
    scores
      .map((score, index) => (played[index] === "own" ? number(score) : `(${number(score)})`))
      .join(" · ") || NONE,
  average: ({ own_average: average }) => (average === null ? NONE : decimal(average)),
  shuts: ({ own_rounds, own_shuts }) => (own_rounds ? number(own_shuts) : NONE),
  accuracy: ({ accuracy_percent }) => percentText(accuracy_percent),
  thinking: ({ seconds_per_decision: seconds }) => (seconds === null ? NONE : decimal(seconds)),
  wrong_tries: ({ wrong_tries }) => number(wrong_tries),
};

/**
 * Whom a player shared a seat with, and the rounds that they did not play themselves, and why.
 * @param {ReportRow} row
 * @param {Map<string, string>} [labels] The real names to show, by player.
 */
export function remarksOn({ played, away, partner }, labels) {
  const remarks = /** @type {const} */ (["late", "helped", "stand_in"]).flatMap((how) => {
    const rounds = played.flatMap((each, index) => (each === how ? index + 1 : []));
    const values = { count: rounds.length, rounds: numberList(rounds) };
    return rounds.length ? t(`report.played.${how}`, values) : [];
  });
  const name = partner && (labels?.get(partner.player) ?? partner.name);
  if (name) remarks.unshift(t("report.partner", { name: isolated(name) }));
  return away ? [...remarks, t("report.away")] : remarks;
}
