/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Odds } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */

import { hasPersonPresent, seatOf } from "../../../client/game/seating.js";
import { Prompt } from "../../../parts/box/picking/Prompt.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * @param {Visit} visit
 * @param {Move} move
 */
function newsOf({ table, view, you }, { turn, picked }) {
  if (table.next && !view.passing) return t("rematch.offered");
  if (table.stopped) return t("stopped.uncounted");
  if (table.phase === "playing") {
    if (!hasPersonPresent(table)) return t("prompt.resting");
    const own = table.seats[seatOf(table, you)];
    if (own?.away && !own.removed) return t("prompt.away");
  }
  const clockMoved = view.events.some((event) => "by" in event && event.by === "clock");
  if (clockMoved && !picked.length) return t("prompt.clock_moved");
  if (turn || view.passing || view.ended) return "";
  return t(view.dice ? "prompt.picking" : "prompt.rolling");
}

/** @param {{visit: Visit, move: Move, odds?: Odds}} props */
export function TablePrompt({ visit, move, odds }) {
  return <Prompt rules={visit.table.rules} move={move} odds={odds} news={newsOf(visit, move)} />;
}
