/** @import { Refusal, Table } from "../../client/protocol.js" */
/** @import { RecentMatch as Match } from "../../client/storage/recent_matches.js" */
import { useEffect } from "preact/hooks";
import { spacedCode } from "../../client/codes.js";
import { showsPoints } from "../../client/game/rules.js";
import { seatOf, takenSeats } from "../../client/game/seating.js";
import { TableRow } from "../../parts/lists/TableRow.jsx";
import { dateAndTime, t } from "../../ui/text/translate.js";
import { useAnswer } from "../../ui/use_answer.js";

/**
 * @param {Table} table
 * @param {string} player
 */
function outcome(table, player) {
  const seat = seatOf(table, player);
  const own = table.standings[seat];
  if (!own) return t("own.finished");
  const score = showsPoints(table.rules)
    ? t("recent.total", { total: own.total })
    : t("records.shuts", { count: own.shuts });
  const won = takenSeats(table).length > 1 && table.winners.includes(seat);
  return won ? `${t("recent.won")} ${score}` : score;
}

/**
 * The server is asked how it ended, so that no row leads to a replay that has been cleared away.
 * @param {{match: Match, onGone: () => void}} props
 */
export function RecentMatch({ match: { code, player, at }, onGone }) {
  /** @type {{answer?: {table: Table}, refusal?: Refusal}} */
  const { answer, refusal } = useAnswer(`api/tables/${code}`);
  const isGone = refusal?.code === "not_found";
  useEffect(() => void (isGone && onGone()), [isGone]);
  const table = answer?.table;
  return (
    <TableRow
      to={`t/${code}/replay`}
      title={table ? outcome(table, player) : spacedCode(code)}
      table={table && takenSeats(table).length > 1 ? table : undefined}
      status={dateAndTime(at)}
      action={t("replay.heading")}
    />
  );
}
