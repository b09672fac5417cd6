/** @import { ComponentChildren } from "preact" */
/** @import { Standings } from "../../../client/protocol.js" */
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { Card, ColumnHeads } from "../../../ui/cards.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./LeagueTable.css";

/**
 * With `most`, it shows the leaders and the reader's own row.
 * @param {{standings: Standings, you: string | null, most?: number,
 *   children?: ComponentChildren}} props
 */
export function LeagueTable({ standings, you, most = Infinity, children }) {
  const { season, players, counts } = standings;
  const rows = players.filter(({ player }, index) => index < most || player === you);
  const labels = [t("lobby.player"), t("lobby.played"), t("lobby.wins"), t("lobby.points")];
  return (
    <Card heading={t("lobby.season", { season })} class="league-table">
      {rows.length === 0 ? (
        <p class="soft">{t("lobby.season.empty")}</p>
      ) : (
        <table>
          <ColumnHeads labels={labels} wide={0} />
          <tbody>
            {rows.map((row) => (
              <tr key={row.player} aria-current={row.player === you}>
                <td>
                  <span class="league-place" data-place={row.place}>
                    {number(row.place)}
                  </span>
                </td>
                <th scope="row">
                  <PartyName player={row} />
                </th>
                <td>{number(row.played)}</td>
                <td>{number(row.wins)}</td>
                <td>{number(row.points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {counts === "owners" && <small class="soft">{t("lobby.scoring.owners")}</small>}
      {children}
    </Card>
  );
}
