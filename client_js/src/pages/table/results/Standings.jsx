/** @import { Table } from "../../../client/protocol.js" */
import { ranksOf } from "../../../client/game/ranks.js";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./Standings.css";

/**
 * How a match ended, for the felt: everyone from first to last, and what broke a tie.
 * @param {{table: Table}} props
 */
export function Standings({ table }) {
  const { rows, deciding, tieBreak } = ranksOf(table);
  return (
    <table class="standings" data-scoring={table.rules.scoring}>
      {tieBreak && (
        <caption>{t(tieBreak === "shuts" ? "result.tie.shuts" : "result.tie.rounds_won")}</caption>
      )}
      <thead>
        <tr>
          <td />
          <th scope="col">{t(`sheet.${deciding}`)}</th>
          {tieBreak && <th scope="col">{t(`sheet.${tieBreak}`)}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, figure, second }) => (
          <tr key={seat} class={table.winners.includes(seat) ? "first" : undefined}>
            <th scope="row">
              <PlayerName table={table} seat={seat} />
            </th>
            <td>{number(figure)}</td>
            {tieBreak && <td>{number(second)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
