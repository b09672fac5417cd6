/** @import { Rules, Standing, Table } from "../protocol.js" */
import { takenSeats } from "./seating.js";

/** @type {Record<Rules["goal"], (keyof Standing)[]>} What decides, then what breaks a tie. */
const FIGURES = {
  lowest_total: ["total", "rounds_won"],
  most_rounds: ["rounds_won", "shuts"],
  most_shuts: ["shuts"],
  first_shut: ["shuts"],
};

/** @param {Rules} rules */
export const countedFigures = ({ goal }) => FIGURES[goal] ?? [];

/**
 * The seats from first to last. `tieBreak` is set if any are level but for the second figure.
 * @param {Table} table
 */
export function ranksOf(table) {
  const [deciding, second] = countedFigures(table.rules);
  const rows = takenSeats(table).map((seat) => ({
    seat,
    figure: table.standings[seat]?.[deciding] ?? 0,
    second: table.standings[seat]?.[second] ?? 0,
  }));
  const direction = deciding === "total" ? 1 : -1;
  rows.sort((a, b) => direction * (a.figure - b.figure) || b.second - a.second);
  const isBroken = rows.some((a) =>
    rows.some((b) => a.figure === b.figure && a.second !== b.second),
  );
  return { rows, deciding, tieBreak: isBroken ? second : null };
}
