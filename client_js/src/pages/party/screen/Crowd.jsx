/** @import { Overview } from "../overview.js" */

import { startingTiles } from "../../../client/game/rules.js";
import { Dice } from "../../../parts/box/Dice.jsx";
import { number, t } from "../../../ui/text/translate.js";
import { crowdLayout } from "./crowd_layout.js";
import { Token } from "./Token.jsx";
import "./Crowd.css";

/**
 * Everyone at once, each always in the same place, so that a child can keep an eye on their own.
 * @param {{party: Overview}} props
 */
export function Crowd({ party }) {
  const isPlaying = party.phase === "playing";
  const { look, columns, scale } = crowdLayout(
    party.players.length,
    isPlaying ? "playing" : "waiting",
  );
  const hasBoxes = look === "box" || look === "strip";
  const tiles = startingTiles(party.rules);
  return (
    <ul class="crowd" data-look={look} style={{ "--columns": columns, "--scale": scale }}>
      {party.players.map((player) => {
        const state = player.away && player.status === "in" ? "away" : player.status;
        return (
          <li key={player.player} data-state={state} data-choosing={player.isChoosing}>
            <Token player={player} />
            <bdi class={look === "token" ? "spoken" : "crowd-name"}>{player.name}</bdi>
            {isPlaying && <span class="spoken">{t(`show.state.${state}`)}</span>}
            {hasBoxes && (
              <div class="crowd-box" aria-hidden="true">
                {tiles.map((tile) => (
                  <i key={tile} data-open={player.open.includes(tile)} data-tile={number(tile)} />
                ))}
              </div>
            )}
            {look === "box" && player.score !== null && (
              <b class="crowd-end">{state === "shut" ? "★" : number(player.score)}</b>
            )}
            {look === "box" && party.dice === "own" && state === "in" && player.dice && (
              <Dice dice={player.dice} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
