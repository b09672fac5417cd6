/** @import { ComponentChildren } from "preact" */
/** @import { Standings } from "../../../client/protocol.js" */
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { Card } from "../../../ui/Card.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./LeagueTable.css";

/**
 * With `most`, it shows the leaders and the reader's own row.
 * @param {{standings: Standings, you: string | null, most?: number,
 *   children?: ComponentChildren}} props
 */
export function LeagueTable({ standings: { season, players }, you, most = Infinity, children }) {
  const rows = players.filter(({ player }, index) => index < most || player === you);
  return (
    <Card heading={t("lobby.season", { season })} class="league-table">
      {rows.length === 0 ? (
        <p class="soft">{t("lobby.season.empty")}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th scope="col" colSpan={2}>
                {t("lobby.player")}
              </th>
              <th scope="col">{t("lobby.played")}</th>
              <th scope="col">{t("lobby.wins")}</th>
              <th scope="col">{t("lobby.points")}</th>
            </tr>
          </thead>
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
      {children}
    </Card>
  );
}
