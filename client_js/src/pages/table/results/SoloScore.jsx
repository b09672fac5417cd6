/** @import { Table } from "../../../client/protocol.js" */
import { ranksOf } from "../../../client/game/ranks.js";
import { addition, number, t } from "../../../ui/text/translate.js";
import "./SoloScore.css";

/** A longer sum is left to the score sheet. */
const LONGEST_SUM = 30;

/**
 * What a match played alone came to, for the felt.
 * @param {{table: Table}} props
 */
export function SoloScore({ table }) {
  const { rows, deciding } = ranksOf(table);
  const [{ seat }] = rows;
  // Someone who plays alone wins every round, so points say more.
  const counted = deciding === "shuts" ? "shuts" : "total";
  const figure = number(table.standings[seat]?.[counted] ?? 0);
  const scores = table.scores.flatMap((round) => round[seat] ?? []);
  const sum = counted === "total" && scores.length > 1 ? addition(scores) : "";
  return (
    <p class="solo-score">
      <small>{t(`sheet.${counted}`)}</small>{" "}
      <b class={figure.length > 4 ? "long" : undefined}>{figure}</b>{" "}
      {sum.length <= LONGEST_SUM && <small>{sum}</small>}
    </p>
  );
}
