/** @import { Table, TableEvent } from "../../client/protocol.js" */
import { showsPoints } from "../../client/game/rules.js";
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
  const lines = events.map((event) => {
    const { type } = event;
    if (type === "rolled")
      return t("narration.rolled", { name: nameOf(event.seat), dice: numberList(event.dice) });
    if (type === "closed")
      return t("narration.closed", { name: nameOf(event.seat), tiles: numberList(event.tiles) });
    if (type === "turn_ended" && last_turn) {
      const score = showsPoints(rules) ? ` ${t("ended.score", { score: last_turn.score })}.` : "";
      return whyItEnded(rules, last_turn) + score;
    }
    const hasRivals = table.seats.filter(Boolean).length > 1;
    const names = type === "round_ended" && richList(event.winners.map(nameOf)).join("");
    return names && hasRivals && t("narration.round", { names });
  });
  if (turn && events.at(-1)?.type === "closed") {
    lines.push(t("box.open", { tiles: numberList(turn.open) }));
  }
  return lines.filter(Boolean).join(" ");
}
