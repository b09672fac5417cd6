/** @import { View } from "../../../parts/table/views.js" */

import { startingTiles } from "../../../client/game/rules.js";
import { Box } from "../../../parts/box/Box.jsx";
import { Dice } from "../../../parts/box/Dice.jsx";
import { Verdict } from "../../../parts/box/Verdict.jsx";

/**
 * The box at one moment, for someone who only looks on.
 * @param {{view: View, picked: number[]}} props
 */
export function SceneBox({ view: { table, open, dice, ended }, picked }) {
  return (
    <Box tiles={startingTiles(table.rules)} open={open} picked={picked}>
      <Dice dice={dice} />
      {ended && <Verdict rules={table.rules} turn={ended} />}
    </Box>
  );
}
