/** @import { Table, TableEvent } from "../protocol.js" */

import { showsPoints } from "../game/rules.js";
import { whyItEnded } from "./explanations.js";
import { seatName } from "./names.js";
import { numberList, richList, t } from "./translate.js";

/**
 * One update in words, for someone who can't see the box.
 * @param {Table} table As the update left it.
 * @param {TableEvent[]} events
 */
export function narration(table, events) {
  const { rules, last_turn, turn } = table;
  /** @param {number} seat */
  const nameOf = (seat) => seatName(table.seats[seat]);
  const lines = events.map(({ type, seat = 0, dice = [], tiles = [], winners = [] }) => {
    const [name, names] = [nameOf(seat), richList(winners.map(nameOf)).join("")];
    if (type === "rolled") return t("story.rolled", { name, dice: numberList(dice) });
    if (type === "closed") return t("story.closed", { name, tiles: numberList(tiles) });
    if (type === "turn_ended" && last_turn) {
      const score = showsPoints(rules) ? ` ${t("ended.score", { score: last_turn.score })}.` : "";
      return whyItEnded(rules, last_turn) + score;
    }
    const hasRivals = table.seats.filter(Boolean).length > 1;
    return type === "round_ended" && names && hasRivals && t("story.round", { names });
  });
  if (turn && events.some(({ type }) => type === "closed") && turn.open.length < rules.tiles) {
    lines.push(t("box.open", { tiles: numberList(turn.open) }));
  }
  return lines.filter(Boolean).join(" ");
}
