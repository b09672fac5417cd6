/** @import { Update } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { useState } from "preact/hooks";
import { localSeats } from "../../../client/game/seating.js";
import { useAnswer } from "../../../ui/use_answer.js";

/**
 * Whether the clock moved for someone on this device while it was offline. A snapshot doesn't say
 * who moved, so this reads the updates that were missed.
 * @param {Visit} visit
 * @returns {[boolean, () => void]} That, and a way to be done with it.
 */
export function useMissedClock(visit) {
  const { table, gap } = visit;
  const [dismissed, dismiss] = useState(/** @type {Visit["gap"]} */ (null));
  const own = localSeats(visit);
  const matters = gap && gap !== dismissed && table.turn_seconds && own.length;
  /** @type {{answer?: {updates: Update[]}}} */
  const { answer } = useAnswer(
    matters ? `api/tables/${table.code}/history?after=${gap.after}` : null,
  );
  const moved = answer?.updates
    .filter(({ seq }) => gap && seq <= gap.upTo)
    .some(({ events }) =>
      events.some((event) => "by" in event && event.by === "clock" && own.includes(event.seat)),
    );
  return [Boolean(moved), () => dismiss(gap)];
}
