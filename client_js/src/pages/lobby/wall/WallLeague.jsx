/** @import { Standings } from "../../../client/protocol.js" */
import { leaguePlace } from "../../../client/game/ranks.js";
import { number, t } from "../../../ui/text/translate.js";
import { WallPanel } from "./WallPanel.jsx";

const MOST_SHOWN = 20;

/** @param {{players: Standings["players"]}} props */
export function WallLeague({ players }) {
  if (players.length === 0) return null;
  return (
    <WallPanel heading={t("wall.standings")} kind="league">
      {players.slice(0, MOST_SHOWN).map((row) => {
        const { player, name, points, picture } = row;
        const place = leaguePlace(players, row);
        return (
          <li key={player} class={place === 1 ? "leading" : undefined}>
            <span class="soft">{number(place)}</span>
            <bdi translate={false}>
              {picture && <span aria-hidden="true">{picture.emoji}</span>}
              {name}
            </bdi>
            <b>{number(points)}</b>
          </li>
        );
      })}
    </WallPanel>
  );
}
