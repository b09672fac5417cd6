import { Box } from "./Box.jsx";
import { Dice } from "./Dice.jsx";
import "./BoxPicture.css";

/**
 * A picture of a position, for words beside it that say the same. Its usual `look` is small.
 * @param {{tiles: number[], open: number[], picked?: number[], dice: number[] | null,
 *   shaking?: number, look?: string}} props
 */
export function BoxPicture({ dice, shaking, look = "small-box one-row", ...box }) {
  return (
    <div class={look} aria-hidden="true">
      <Box {...box}>
        <Dice dice={dice} shaking={shaking} />
      </Box>
    </div>
  );
}
