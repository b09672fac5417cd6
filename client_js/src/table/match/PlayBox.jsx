/** @import { Move } from "../../box/picking/use_move.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { PickingBox } from "../../box/picking/PickingBox.jsx";
import { localSeats } from "../../game/seating.js";
import { Finale } from "../results/Finale.jsx";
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
  return (
    <PickingBox
      rules={table.rules}
      position={scene}
      move={move}
      isYours={isYours}
      helped={isYours && !scene.passing}
      advised={advised}
    >
      {isOver(scene) && <Finale table={table} own={own} />}
    </PickingBox>
  );
}
