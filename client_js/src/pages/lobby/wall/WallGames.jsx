/** @import { LobbyRow, PartyRow } from "../../../client/protocol.js" */
import { withDefaults } from "../../../client/game/rules.js";
import { roundText } from "../../../ui/text/house_rules.js";
import { tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { WallPanel } from "./WallPanel.jsx";

/**
 * The games that have no box on the wall: parties, and tables that wait for players.
 * @param {{parties: PartyRow[], tables: LobbyRow[]}} props
 */
export function WallGames({ parties, tables }) {
  const games = [
    ...parties.map(({ code, title, size, phase, rules, round }) => ({
      code,
      title: `🎉 ${title}`,
      status: `${t("parties.size", { count: size })} · ${
        phase === "waiting" ? t("own.waiting") : roundText(withDefaults(rules), round)
      }`,
    })),
    ...tables.map((row) => ({
      code: row.code,
      title: tableTitle(row),
      status: t("lobby.free", { count: row.free_seats }),
    })),
  ];
  if (games.length === 0) return null;
  return (
    <WallPanel heading={t(tables.length ? "wall.games" : "parties.listed")} kind="games">
      {games.map(({ code, title, status }) => (
        <li key={code}>
          <b>
            <bdi>{title}</bdi>
          </b>
          <small class="soft">{status}</small>
        </li>
      ))}
    </WallPanel>
  );
}
