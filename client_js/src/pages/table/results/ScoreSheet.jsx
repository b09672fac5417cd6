/** @import { ComponentChildren } from "preact" */
/** @import { Rules, Table } from "../../../client/protocol.js" */
import { showsPoints, showsRounds } from "../../../client/game/rules.js";
import { placedSeats } from "../../../client/game/seating.js";
import { GOAL_COUNTS } from "../../../client/protocol.js";
import { SeatName } from "../../../parts/table/SeatFace.jsx";
import { ColumnHeads } from "../../../ui/cards.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./ScoreSheet.css";

/**
 * @param {Rules} rules
 * @param {number | null} score
 */
function cell(rules, score) {
  if (score === null) return null;
  if (showsPoints(rules)) return score ? number(score) : <mark>{number(score)}</mark>;
  return score ? <small class="soft">{t("sheet.open")}</small> : <mark>{t("sheet.shut")}</mark>;
}

/** @param {{table: Table, children?: ComponentChildren}} props */
export function ScoreSheet({ table, children }) {
  const { rules, scores, turn } = table;
  const seats = placedSeats(table);
  const first = table.round - scores.length + 1;
  const last = turn && showsRounds(rules) ? rules.rounds : table.round;
  const rounds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  // Someone who plays alone wins every round.
  const counts = GOAL_COUNTS[rules.goal].filter(
    (count) => count !== "rounds_won" || seats.length > 1,
  );
  const names = seats.map((seat) => <SeatName key={seat} table={table} seat={seat} />);
  return (
    <section class="card">
      <h2>{t("sheet.heading")}</h2>
      <div class="sheet-frame" tabIndex={rules.scoring === "digits" ? 0 : undefined}>
        <table class="sheet" data-scoring={rules.scoring}>
          <ColumnHeads labels={[t("sheet.round"), ...names]} />
          <tbody>
            {rounds.map((round) => (
              <tr key={round}>
                <th scope="row">{number(round)}</th>
                {seats.map((seat) => (
                  <td key={seat} aria-current={turn?.round === round && turn.seat === seat}>
                    {cell(rules, scores[round - first]?.[seat] ?? null)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            {counts.map((count) => (
              <tr key={count}>
                <th scope="row">{t(`sheet.${count}`)}</th>
                {seats.map((seat) => (
                  <td key={seat} class={table.winners.includes(seat) ? "won" : undefined}>
                    {number(table.standings[seat]?.[count] ?? 0)}
                  </td>
                ))}
              </tr>
            ))}
          </tfoot>
        </table>
      </div>
      {children}
    </section>
  );
}
