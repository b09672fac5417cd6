/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */

import { localSeats } from "../../../client/game/seating.js";
import { PickingBox } from "../../../parts/box/picking/PickingBox.jsx";
import { isOver } from "../../../parts/table/views.js";
import { Finale } from "../results/Finale.jsx";

/**
 * The box at a live table. `advised` is the coach's move.
 * @param {{visit: Visit, move: Move, advised?: number[]}} props
 */
export function PlayBox({ visit, move, advised }) {
  const { view } = visit;
  const { table } = view;
  const own = localSeats(visit);
  const isYours = own.includes(view.seat);
  return (
    <PickingBox
      rules={table.rules}
      position={view}
      move={move}
      isYours={isYours}
      helped={isYours && !view.passing}
      advised={advised}
    >
      {isOver(view) && <Finale table={table} own={own} />}
    </PickingBox>
  );
}
