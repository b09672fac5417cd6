/** @import { Picture } from "../../client/protocol.js" */
import { PartyName } from "../../parts/party/PartyName.jsx";
import { ColumnHeads } from "../../ui/cards.jsx";
import { number, t } from "../../ui/text/translate.js";
import "./PlacesTable.css";

/**
 * People in order, with a column for each of `figures`. With `most`, it shows the leaders and the
 * reader's own row.
 * @template {{player: string, name: string, picture?: Picture | null, place: number}} Row
 * @param {{rows: Row[], you: string | null, most?: number,
 *   figures: [label: string, valueOf: (row: Row) => number][]}} props
 */
export function PlacesTable({ rows, you, most = Infinity, figures }) {
  const shown = rows.filter(({ player }, index) => index < most || player === you);
  return (
    <table class="places-table">
      <ColumnHeads labels={[t("lobby.player"), ...figures.map(([label]) => label)]} wide={0} />
      <tbody>
        {shown.map((row) => (
          <tr key={row.player} aria-current={row.player === you}>
            <td>
              <span class="league-place" data-place={row.place}>
                {number(row.place)}
              </span>
            </td>
            <th scope="row">
              <PartyName player={{ name: row.name, picture: row.picture ?? null }} />
            </th>
            {figures.map(([label, figureOf]) => (
              <td key={label}>{number(figureOf(row))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
