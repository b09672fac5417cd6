/** @import { Move } from "../../box/picking/use_move.js" */
/** @import { Odds } from "../../protocol.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { Prompt } from "../../box/picking/Prompt.jsx";
import { hasPersonPresent, seatOf } from "../../game/seating.js";
import { t } from "../../text/translate.js";

/**
 * @param {Visit} visit
 * @param {Move} move
 */
function newsOf({ table, scene, you }, { turn, picked }) {
  if (table.next && !scene.passing) return t("rematch.offered");
  if (table.stopped) return t("stopped.uncounted");
  if (table.phase === "playing") {
    if (!hasPersonPresent(table)) return t("prompt.resting");
    const own = table.seats[seatOf(table, you)];
    if (own?.away && !own.removed) return t("prompt.away");
  }
  const clockMoved = scene.events.some((event) => "by" in event && event.by === "clock");
  if (clockMoved && !picked.length) return t("prompt.clock_moved");
  if (turn || scene.passing || scene.ended) return "";
  return t(scene.dice ? "prompt.picking" : "prompt.rolling");
}

/** @param {{visit: Visit, move: Move, odds?: Odds}} props */
export function TablePrompt({ visit, move, odds }) {
  return <Prompt rules={visit.table.rules} move={move} odds={odds} news={newsOf(visit, move)} />;
}
