/** @import { ReportRow } from "../../../client/protocol.js" */
import { toPlaces } from "../../../ui/text/precision.js";
import { decimal, number, numberList, percent, t } from "../../../ui/text/translate.js";

export const NONE = "–";

/**
 * A player's cells in the report. A score in brackets is not from their own play, and is in no
 * figure but the total, which gave them their place.
 * @param {ReportRow} row
 */
export function figuresOf(row) {
  const { scores, played, own_rounds, accuracy_percent, decisions } = row;
  return {
    total: number(row.total),
    scores:
      scores
        .map((score, index) => (played[index] === "own" ? number(score) : `(${number(score)})`))
        .join(" · ") || NONE,
    average: own_rounds ? decimal(row.own_total / own_rounds) : NONE,
    shuts: own_rounds ? number(row.own_shuts) : NONE,
    accuracy: accuracy_percent === null ? NONE : percent(accuracy_percent / 100, toPlaces(0)),
    thinking: decisions ? decimal(row.thinking_ms / decisions / 1000) : NONE,
    wrong_tries: number(row.wrong_tries),
  };
}

/**
 * The rounds that a player did not play by themselves, and why.
 * @param {ReportRow} row
 */
export function remarksOn({ played, away }) {
  const remarks = /** @type {const} */ (["late", "helped", "stand_in"]).flatMap((how) => {
    const rounds = played.flatMap((each, index) => (each === how ? index + 1 : []));
    const values = { count: rounds.length, rounds: numberList(rounds) };
    return rounds.length ? t(`report.played.${how}`, values) : [];
  });
  return away ? [...remarks, t("report.away")] : remarks;
}
