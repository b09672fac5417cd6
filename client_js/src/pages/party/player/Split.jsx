/** @import { Share } from "../../../client/protocol.js" */
import { addition, number, t } from "../../../ui/text/translate.js";
import "./Split.css";

/**
 * What the room closed, drawn as tiles and bars, which need no reading.
 * @param {{split: Share[]}} props
 */
export function Split({ split }) {
  return (
    <ul class="phone-split" aria-label={t("party.split")}>
      {split.map(({ tiles, players }) => (
        <li key={tiles.join()}>
          <span role="img" aria-label={tiles.length ? addition(tiles) : t("party.stuck")}>
            {tiles.length ? tiles.map((tile) => <b key={tile}>{number(tile)}</b>) : "🛑"}
          </span>
          <i style={{ width: `${(100 * players) / split[0].players}%` }} />
          <span role="img" aria-label={t("party.size", { count: players })}>
            {number(players)}
          </span>
        </li>
      ))}
    </ul>
  );
}
