/** @import { ComponentChildren } from "preact" */
/** @import { Standings } from "../../../client/protocol.js" */

import { PlacesTable } from "../../../parts/party/PlacesTable.jsx";
import { Card } from "../../../ui/cards.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * @param {{standings: Standings, you: string | null, most?: number,
 *   children?: ComponentChildren}} props
 */
export function LeagueTable({ standings: { season, players, counts }, you, most, children }) {
  return (
    <Card heading={t("lobby.season", { season })} class="league-table">
      {players.length === 0 ? (
        <p class="soft">{t("lobby.season.empty")}</p>
      ) : (
        <PlacesTable
          rows={players}
          you={you}
          most={most}
          figures={[
            [t("lobby.played"), (row) => row.played],
            [t("lobby.wins"), (row) => row.wins],
            [t("lobby.points"), (row) => row.points],
          ]}
        />
      )}
      {counts === "owners" && <small class="soft">{t("lobby.scoring.owners")}</small>}
      {children}
    </Card>
  );
}
