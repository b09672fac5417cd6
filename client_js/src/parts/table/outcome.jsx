/** @import { Table } from "../../client/protocol.js" */
import { showsPoints } from "../../client/game/rules.js";
import { placedSeats, seatOf, takenSeats } from "../../client/game/seating.js";
import { PlayerName } from "../../ui/PlayerName.jsx";
import { rich, richList, t } from "../../ui/text/translate.js";

/** @param {{table: Table, you: string | null}} visit */
export function outcome({ table, you }) {
  const own = table.standings[seatOf(table, you)];
  if (table.stopped) return t("result.stopped");
  if (table.winners.length === 0) {
    return t(placedSeats(table).length ? "result.nobody" : "result.all_removed");
  }
  if (own && takenSeats(table).length === 1) {
    return showsPoints(table.rules)
      ? t("result.alone_total", { total: own.total })
      : t("result.alone_shuts", { count: own.shuts });
  }
  const names = table.winners.map((seat) => <PlayerName key={seat} table={table} seat={seat} />);
  return rich("result.winners", { count: names.length, names: richList(names) });
}
