/** @import { Standings } from "../protocol.js" */
import { number, t } from "../text/translate.js";
import { WallPanel } from "./WallPanel.jsx";

const MOST_SHOWN = 20;

/** @param {{players: Standings["players"]}} props */
export function WallLeague({ players }) {
  if (players.length === 0) return null;
  return (
    <WallPanel heading={t("wall.standings")} kind="league">
      {players.slice(0, MOST_SHOWN).map(({ player, name, points, wins, picture }) => {
        const place = 1 + players.findIndex((p) => p.points === points && p.wins === wins);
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
