/** @import { Party } from "../../../parts/party/use_party.js" */

import { Dice } from "../../../parts/box/Dice.jsx";
import { SeatName } from "../../../parts/party/PartyName.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { number, t } from "../../../ui/text/translate.js";
import { Avatar } from "./NameList.jsx";
import "./Crowd.css";

/**
 * The most players for each look. Beyond `box`, tiles are too small for their numbers. Beyond the
 * others, names are too small for the back of a room, so avatars stand alone.
 */
export const MOST_NAMED = { name: 48, box: 12, strip: 32 };

/** In the screen's ems: the room that the crowd has, and what one player needs at full size. */
const AREAS = { waiting: [31, 23], playing: [31, 20.5] };
const CELLS = { name: [8.1, 2.65], box: [10, 3.9], strip: [7.7, 3.15], avatar: [2, 2] };
/** What a second avatar adds, and for a name the line that it can no longer wrap onto. */
const PARTNER_WIDTH = { name: 4, box: 2, strip: 4, avatar: 2 };

/**
 * The CSS variables of the grid in which `count` cells are drawn largest.
 * @param {number} count
 * @param {{area: number[], cell: number[], maxScale?: number}} sizes Each a width and a height.
 */
export function bestGrid(count, { area, cell, maxScale = 2 }) {
  let best = { "--columns": 1, "--scale": 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const scale = Math.min(area[0] / columns / cell[0], area[1] / rows / cell[1], maxScale);
    if (scale > best["--scale"]) best = { "--columns": columns, "--scale": scale };
  }
  return best;
}

/**
 * Everyone at once, each always in the same place, so that a child can keep an eye on their own.
 * @param {{party: Party}} props
 */
export function Crowd({ party: { phase, players, pairs, tiles, dice } }) {
  const isPlaying = phase === "playing";
  /** @type {(keyof typeof MOST_NAMED)[]} */
  const looks = isPlaying ? ["box", "strip"] : ["name"];
  const look = looks.find((each) => players.length <= MOST_NAMED[each]) ?? "avatar";
  const area = isPlaying ? AREAS.playing : AREAS.waiting;
  const maxScale = look === "box" ? 1.9 : 2;
  const [width, height] = CELLS[look];
  const cell = [pairs ? width + PARTNER_WIDTH[look] : width, height];
  const grid = bestGrid(players.length, { area, cell, maxScale });
  return (
    <ul class="crowd" data-look={look} style={grid}>
      {players.map((player) => {
        const state = player.away && player.status === "in" ? "away" : player.status;
        return (
          <li key={player.player} data-state={state} data-choosing={player.isChoosing}>
            <Avatar player={player} />
            <SeatName player={player} class={look === "avatar" ? "spoken" : "crowd-name"} />
            {isPlaying && <span class="spoken">{t(`screen.state.${state}`)}</span>}
            {(look === "box" || look === "strip") && (
              <div class="crowd-box" aria-hidden="true">
                {tiles.map((tile) => (
                  <i key={tile} data-open={player.open.includes(tile)} data-tile={number(tile)} />
                ))}
              </div>
            )}
            {look === "box" && player.score !== null && (
              <b class="crowd-end">{state === "shut" ? <Emoji of="⭐" /> : number(player.score)}</b>
            )}
            {look === "box" && dice === "own" && state === "in" && player.dice && (
              <Dice dice={player.dice} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
