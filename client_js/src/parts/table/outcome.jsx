/** @import { Table } from "../../client/protocol.js" */
import { showsPoints } from "../../client/game/rules.js";
import { placedSeats, seatOf, takenSeats } from "../../client/game/seating.js";
import { PlayerName } from "../../ui/PlayerName.jsx";
import { rich, richList, t } from "../../ui/text/translate.js";

/**
 * @param {{table: Table, you: string | null, own?: number[]}} visit `own` is this device's seats.
 * @param {typeof import("./SeatFace.jsx").SeatName} [Name] How the rest of the screen shows names.
 */
export function outcome({ table, you, own = [] }, Name = PlayerName) {
  const standing = table.standings[seatOf(table, you)];
  if (table.stopped) return t("result.stopped");
  if (table.winners.length === 0) {
    return t(placedSeats(table).length ? "result.nobody" : "result.all_removed");
  }
  if (standing && takenSeats(table).length === 1) {
    return showsPoints(table.rules)
      ? t("result.alone_total", { total: standing.total })
      : t("result.alone_shuts", { count: standing.shuts });
  }
  const isYours = own.length === 1 && table.winners.every((seat) => seat === own[0]);
  if (isYours) return t("result.you_win");
  const names = table.winners.map((seat) => <Name key={seat} table={table} seat={seat} />);
  return rich("result.winners", { count: names.length, names: richList(names) });
}
