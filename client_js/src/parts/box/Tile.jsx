import { number, t } from "../../ui/text/translate.js";
import "./Tile.css";

/**
 * @param {{tile: number, open: boolean, picked: boolean, fits: boolean,
 *   onPick?: (tile: number) => void, closesAtOnce?: boolean}} props
 */
export function Tile({ tile, open, picked, fits, onPick, closesAtOnce }) {
  const usable = open && onPick !== undefined;
  return (
    <button
      type="button"
      class={open ? "tile" : "tile closed"}
      aria-label={open ? number(tile) : t("box.tile_closed", { tile })}
      title={fits ? t("helper.tile_fits") : undefined}
      data-fits={fits || undefined}
      // A late tap that was meant for the last roll must not be a whole move with this one.
      data-meaning={usable && closesAtOnce ? "close" : undefined}
      aria-pressed={open && picked}
      aria-disabled={!usable}
      tabIndex={usable ? 0 : -1}
      // A click leaves the focus where it was, so that Enter confirms and does not undo it.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => usable && onPick(tile)}
    >
      <span class="leaf">
        <span>{number(tile)}</span>
      </span>
    </button>
  );
}
