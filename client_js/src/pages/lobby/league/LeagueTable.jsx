/** @import { ComponentChildren } from "preact" */
/** @import { Standings } from "../../../client/protocol.js" */

import { PlacesTable } from "../../../parts/party/PlacesTable.jsx";
import { Card } from "../../../ui/cards.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * @param {{standings: Standings, you: string | null, most?: number, isBoard?: boolean,
 *   children?: ComponentChildren}} props
 */
export function LeagueTable({ standings: { season, players }, you, most, isBoard, children }) {
  return (
    <Card
      heading={t("lobby.season", { season })}
      class={isBoard ? "league-table board" : "league-table"}
    >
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
      {children}
    </Card>
  );
}
