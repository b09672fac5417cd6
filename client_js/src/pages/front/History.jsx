/** @import { Table } from "../../client/protocol.js" */
import { api } from "../../client/api.js";
import { spacedCode } from "../../client/codes.js";
import { sum } from "../../client/game/moves.js";
import { showsPoints } from "../../client/game/rules.js";
import { seatOf, takenSeats } from "../../client/game/seating.js";
import { allRecords, forgetMatch, recentMatches } from "../../client/storage/records.js";
import { RememberedGames } from "../../parts/lists/RememberedGames.jsx";
import { bestMatch, RecordsCard } from "../../parts/records/RecordsCard.jsx";
import { Facts, Fold } from "../../ui/cards.jsx";
import { dateAndTime, number, t } from "../../ui/text/translate.js";
import "./History.css";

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

/** @param {ReturnType<typeof allRecords>} all The latest first. Bests don't compare across rules. */
const trophies = (all) => [
  [t("trophies.matches"), number(sum(all.map(({ matches }) => matches)))],
  [t("trophies.shuts"), number(sum(all.map(({ shuts }) => shuts)))],
  [t("records.best_match"), bestMatch(all[0])],
];

/** This browser's recent matches, and its records. */
export function History() {
  const all = allRecords();
  return (
    <div class="columns">
      <RememberedGames
        heading={t("recent.heading")}
        stored={recentMatches}
        forget={forgetMatch}
        ask={({ code }) => api("GET /api/tables/{code}", { code })}
        row={({ code, player, at, table }) => ({
          to: `t/${code}/replay`,
          title: table ? outcome(table, player) : spacedCode(code),
          table: table && takenSeats(table).length > 1 ? table : undefined,
          status: dateAndTime(at),
          action: t("replay.heading"),
        })}
      />
      {all.length > 0 && (
        <div class="stack">
          <Facts class="trophies" rows={trophies(all)} />
          <Fold heading={t("records.heading")}>
            {all.map((records, place) => (
              <RecordsCard key={place} records={records} />
            ))}
          </Fold>
        </div>
      )}
    </div>
  );
}
