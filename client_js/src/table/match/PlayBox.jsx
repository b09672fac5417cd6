/** @import { Move } from "../../box/picking/use_move.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { Confetti } from "../../box/Confetti.jsx";
import { PickingBox } from "../../box/picking/PickingBox.jsx";
import { localSeats, takenSeats } from "../../game/seating.js";
import { Standings } from "../results/Standings.jsx";
import { isOver } from "../visit/scenes.js";

/**
 * The box at a live table. `advised` is the coach's move.
 * @param {{visit: Visit, move: Move, advised?: number[]}} props
 */
export function PlayBox({ visit, move, advised }) {
  const { scene } = visit;
  const { table } = scene;
  const own = localSeats(visit);
  const isYours = own.includes(scene.seat);
  const hasWon = table.winners.some((seat) => own.includes(seat));
  return (
    <PickingBox
      rules={table.rules}
      position={scene}
      move={move}
      isYours={isYours}
      helped={isYours && !scene.passing}
      advised={advised}
    >
      {isOver(scene) && takenSeats(table).length > 1 && (
        <>
          <Standings table={table} />
          {hasWon && <Confetti />}
        </>
      )}
    </PickingBox>
  );
}
