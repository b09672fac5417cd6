/** @import { Scene } from "../table/visit/scenes.js" */
import { Box } from "../box/Box.jsx";
import { Dice } from "../box/Dice.jsx";
import { Verdict } from "../box/Verdict.jsx";
import { startingTiles } from "../game/rules.js";

/**
 * The box at one moment, for someone who only looks on.
 * @param {{scene: Scene, picked: number[]}} props
 */
export function SceneBox({ scene: { table, open, dice, ended }, picked }) {
  return (
    <Box tiles={startingTiles(table.rules)} open={open} picked={picked}>
      <Dice dice={dice} />
      {ended && <Verdict rules={table.rules} turn={ended} />}
    </Box>
  );
}
