/** @import { Move } from "../../box/picking/use_move.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { Box } from "../../box/Box.jsx";
import { Confetti } from "../../box/Confetti.jsx";
import { Dice } from "../../box/Dice.jsx";
import { HelpedDice } from "../../box/helper/HelpedDice.jsx";
import { useSounds } from "../../box/sound/use_sounds.js";
import { Verdict } from "../../box/Verdict.jsx";
import { fittingTiles } from "../../game/moves.js";
import { localSeats, takenSeats } from "../../game/seating.js";
import { helpStep, usePreference } from "../../storage/preferences.js";
import { Standings } from "../results/Standings.jsx";
import { isOver } from "../visit/scenes.js";

/**
 * The box at a live table. `advised` is the coach's move.
 * @param {{visit: Visit, move: Move, advised?: number[]}} props
 */
export function PlayBox({ visit, move, advised }) {
  const { scene } = visit;
  const { table, dice, ended } = scene;
  const { turn, picked, sent, canPick } = move;
  const [help] = usePreference(helpStep);
  // Tiles fall at the tap, whatever the network does. A refusal stands them up again.
  const open = scene.open.filter((tile) => sent?.type !== "close" || !picked.includes(tile));
  const own = localSeats(visit);
  const isYours = own.includes(scene.seat);
  const hasWon = table.winners.some((seat) => own.includes(seat));
  const fitting = advised ?? (turn && help === "fits" ? fittingTiles(turn, picked) : []);
  useSounds(scene, { open, picked, isYours });
  if (isOver(scene) && takenSeats(table).length > 1) {
    return (
      <Box tiles={table.rules.tiles} open={open}>
        <Standings table={table} />
        {hasWon && <Confetti />}
      </Box>
    );
  }
  return (
    <Box
      tiles={table.rules.tiles}
      open={open}
      picked={picked}
      fitting={fitting.filter((tile) => canPick && !picked.includes(tile))}
      onPick={canPick ? move.toggle : undefined}
    >
      {dice && isYours && !ended && !scene.passing && help !== "off" ? (
        <HelpedDice key={table.turn?.step} dice={dice} step={help} />
      ) : (
        <Dice dice={dice} shaking={sent?.type === "roll" ? sent.count : 0} />
      )}
      {ended && <Verdict rules={table.rules} turn={ended} />}
    </Box>
  );
}
