/** @import { LobbyRow } from "../../client/protocol.js" */
/** @import { Lobby } from "../lobby/use_lobby.js" */

import { Card } from "../../ui/Card.jsx";
import { roundText, rulesSummary } from "../../ui/text/house_rules.js";
import { tableTitle } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { TableRow } from "./TableRow.jsx";

/** @param {LobbyRow} row */
const status = ({ phase, free_seats, rules, round, watching }) =>
  [
    phase === "playing" && roundText(rules, round),
    phase === "waiting" && (free_seats ? t("lobby.free", { count: free_seats }) : t("lobby.full")),
    watching > 0 && t("players.watching", { count: watching }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {{lobby: Lobby, hidesEmpty?: boolean}} props */
export function TableLists({ lobby: { tables, lost }, hidesEmpty }) {
  if (hidesEmpty && !tables?.length) return null;
  return (
    <div class="columns">
      {
        /** @type {const} */ (["waiting", "playing"]).map((phase) => {
          const rows = tables?.filter((row) => row.phase === phase);
          if (hidesEmpty && !rows?.length) return null;
          return (
            <Card key={phase} heading={t(`lobby.${phase}`)}>
              {lost || !rows?.length ? (
                <p class="soft">
                  {t(lost ? "lobby.lost" : rows ? `lobby.${phase}.none` : "link.loading")}
                </p>
              ) : null}
              {rows?.length ? (
                <ul class="table-rows">
                  {rows.map((row) => (
                    <TableRow
                      key={row.code}
                      to={`t/${row.code}`}
                      title={tableTitle(row)}
                      table={row}
                      about={rulesSummary(row)}
                      status={status(row)}
                      action={t(row.free_seats ? "lobby.join" : "lobby.watch")}
                    />
                  ))}
                </ul>
              ) : null}
            </Card>
          );
        })
      }
    </div>
  );
}
