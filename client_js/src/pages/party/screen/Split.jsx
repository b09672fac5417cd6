/** @import { LastSplit } from "../use_last_split.js" */

import { sum } from "../../../client/game/sum.js";
import { Die } from "../../../parts/box/Die.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./Split.css";

const ROWS = 4;

/**
 * How the room split over a roll.
 * @param {LastSplit & {isFresh: boolean}} props
 */
export function Split({ roll, split, isFresh }) {
  const named = split.length > ROWS ? split.slice(0, ROWS - 1) : split;
  const others = sum(split.slice(named.length).map(({ players }) => players));
  const rows = named.map(({ tiles, players }) => ({
    players,
    isOut: tiles.length === 0,
    label: tiles.length ? tiles.map((tile) => <i key={tile}>{number(tile)}</i>) : t("show.no_move"),
  }));
  if (others) rows.push({ players: others, isOut: false, label: t("show.others") });
  const most = Math.max(...rows.map(({ players }) => players));
  return (
    <section class="show-panel split" aria-label={t("show.split")}>
      <p>
        {t(isFresh ? "show.split" : "show.last_split")}
        {roll && !isFresh && (
          <span class="split-roll">
            {roll.map((face, index) => (
              <Die key={index} face={face} />
            ))}
          </span>
        )}
      </p>
      <ul>
        {rows.map(({ players, isOut, label }, row) => (
          <li key={row} data-out={isOut}>
            <span class="split-move">{label}</span>
            <span class="split-bar" style={{ "--share": players / most }} />
            <b>{number(players)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
