/** @import { Share } from "../../client/protocol.js" */

import { sum } from "../../client/game/moves.js";
import { Emoji } from "../../ui/Emoji.jsx";
import { addition, number, t } from "../../ui/text/translate.js";
import "./Split.css";

export const SPLIT_ROWS = 4;

/**
 * How many players closed which tiles, drawn as tiles and bars, which need no reading.
 * @param {{split: Share[]}} props
 */
export function Split({ split }) {
  const named = split.length > SPLIT_ROWS ? split.slice(0, SPLIT_ROWS - 1) : split;
  const others = sum(split.slice(named.length).map(({ players }) => players));
  const rows = others ? [...named, { tiles: null, players: others }] : named;
  const most = Math.max(...rows.map(({ players }) => players));
  return (
    <ul class="split" aria-label={t("party.split")}>
      {rows.map(({ tiles, players }) => (
        <li key={String(tiles)} data-out={tiles?.length === 0}>
          {tiles ? (
            <span role="img" aria-label={tiles.length ? addition(tiles) : t("party.stuck")}>
              {tiles.length ? (
                tiles.map((tile) => <i key={tile}>{number(tile)}</i>)
              ) : (
                <Emoji of="🛑" />
              )}
            </span>
          ) : (
            <span>{t("screen.others")}</span>
          )}
          <div class="split-bar" style={{ "--share": players / most }} />
          <b role="img" aria-label={t("parties.size", { count: players })}>
            <Emoji of="👥" />
            {number(players)}
          </b>
        </li>
      ))}
    </ul>
  );
}
