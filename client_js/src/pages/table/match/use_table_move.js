/** @import { Visit } from "../../../parts/table/use_table.js" */

import { isToMove } from "../../../client/game/seating.js";
import { useMove } from "../../../parts/box/picking/use_move.js";
import { picksIn } from "../../../parts/table/views.js";

/**
 * At a table, a person can move once the screen has caught up, and everyone sees their picks.
 * @param {Visit} visit
 */
export function useTableMove({ table, view, you, picks, send, tell }) {
  const inView = view.passing ? null : view.table.turn;
  const isPresent = inView?.step === table.turn?.step;
  return useMove({
    rules: table.rules,
    turn: isPresent && isToMove(table, you) ? table.turn : null,
    send,
    inView,
    // So a reload keeps the picks.
    shown: picksIn(view, picks),
    onPick: (tiles, step) => tell({ type: "pick", step, tiles }),
  });
}
