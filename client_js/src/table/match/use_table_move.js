/** @import { Visit } from "../visit/use_table.js" */
import { useMove } from "../../box/picking/use_move.js";
import { isToMove } from "../../game/seating.js";
import { picksIn } from "../visit/scenes.js";

/**
 * At a table, a person can move once the screen has caught up, and everyone sees their picks.
 * @param {Visit} visit
 */
export function useTableMove({ table, scene, you, picks, send, tell }) {
  const inView = scene.passing ? null : scene.table.turn;
  const isPresent = inView?.step === table.turn?.step;
  return useMove({
    rules: table.rules,
    turn: isPresent && isToMove(table, you) ? table.turn : null,
    send,
    inView,
    // So a reload keeps the picks.
    shown: picksIn(scene, picks),
    onPick: (tiles, step) => tell({ type: "pick", step, tiles }),
  });
}
