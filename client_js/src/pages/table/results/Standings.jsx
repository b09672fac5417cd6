/** @import { Ranking, Table } from "../../../client/protocol.js" */

import { SeatFace } from "../../../parts/table/SeatFace.jsx";
import { ColumnHeads } from "../../../ui/cards.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./Standings.css";

/**
 * How a match ended, for the felt: everyone from first to last, and what broke a tie.
 * @param {{table: Table, ranking: Ranking, own?: number[]}} props
 */
export function Standings({ table, ranking: { seats, counts }, own = [] }) {
  const [, tieBreak] = counts;
  return (
    <table class="standings" data-scoring={table.rules.scoring}>
      {tieBreak && (
        <caption>{t(tieBreak === "shuts" ? "result.tie.shuts" : "result.tie.rounds_won")}</caption>
      )}
      <ColumnHeads corner labels={counts.map((count) => t(`sheet.${count}`))} />
      <tbody>
        {seats.map((seat) => (
          <tr key={seat} class={table.winners.includes(seat) ? "first" : undefined}>
            <th scope="row">
              <span class="beside-face">
                <SeatFace table={table} seat={seat} />
                <PlayerName table={table} seat={seat} />
                {own.length === 1 && own[0] === seat && (
                  <small class="yours">{t("players.you")}</small>
                )}
              </span>
            </th>
            {counts.map((count) => (
              <td key={count}>{number(table.standings[seat]?.[count] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
