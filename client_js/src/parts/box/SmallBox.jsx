/** @import { ComponentChildren } from "preact" */
import { Box } from "./Box.jsx";
import { Dice } from "./Dice.jsx";
import "./SmallBox.css";

/**
 * A picture of a position, for words beside it that say the same.
 * @param {{tiles: number[], open: number[], picked?: number[], dice: number[] | null,
 *   children?: ComponentChildren}} props
 */
export function SmallBox({ dice, children, ...box }) {
  return (
    <div class="small-box one-row" aria-hidden="true">
      <Box {...box}>
        <Dice dice={dice} />
        {children}
      </Box>
    </div>
  );
}
