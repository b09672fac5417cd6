/** @import { ComponentChildren } from "preact" */
import { t } from "../../ui/text/translate.js";
import { Confetti } from "./Confetti.jsx";
import { Tile } from "./Tile.jsx";
import "./Box.css";

/**
 * The wooden box, which holds only the `tiles` that a turn begins with. Its children lie on the felt.
 * @param {{tiles: number[], open: number[], picked?: number[], fitting?: number[],
 *   onPick?: (tile: number) => void, closesAtOnce?: boolean, children: ComponentChildren}} props
 */
export function Box({ tiles, open, picked = [], fitting = [], onPick, closesAtOnce, children }) {
  return (
    <div class={open.length ? "box" : "box shut"} data-tiles={tiles.length}>
      <fieldset class="rack" aria-label={t("box.tiles")}>
        {tiles.map((tile) => (
          <Tile
            key={tile}
            tile={tile}
            open={open.includes(tile)}
            picked={picked.includes(tile)}
            fits={fitting.includes(tile)}
            onPick={onPick}
            closesAtOnce={closesAtOnce}
          />
        ))}
      </fieldset>
      <div class="felt">{children}</div>
      {open.length === 0 && <Confetti />}
    </div>
  );
}
