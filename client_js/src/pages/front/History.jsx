/** @import { Reply } from "../../client/api.js" */
/** @import { Me, PlayedGame, Table } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { showsPoints } from "../../client/game/rules.js";
import { timeNow } from "../../client/storage/clock.js";
import { RememberedGames } from "../../parts/lists/RememberedGames.jsx";
import { bestMatch, RecordsCard } from "../../parts/records/RecordsCard.jsx";
import { Facts, Fold } from "../../ui/cards.jsx";
import { dateAndTime, number, t } from "../../ui/text/translate.js";
import "./History.css";

/** @param {PlayedGame} game */
function outcome({ rules, total, shuts, won, size }) {
  const score = showsPoints(rules)
    ? t("recent.total", { total })
    : t("records.shuts", { count: shuts });
  return won && size > 1 ? `${t("recent.won")} ${score}` : score;
}

/** @type {(game: PlayedGame) => Promise<Reply<{table?: Table}>>} Only it has the others' names. */
const tableOf = async ({ kind, code }) =>
  kind === "table" ? api("GET /api/tables/{code}", { code }) : { answer: {} };

/** @param {PlayedGame & {table?: Table}} game */
function wayTo({ kind, code, date, challenge, size, table }) {
  if (kind === "table") {
    return {
      to: `t/${code}/replay`,
      action: t("replay.heading"),
      table: size > 1 ? table : undefined,
    };
  }
  const action = t("recent.result");
  if (challenge) return { to: `c/${challenge}`, action, about: t("recent.challenge") };
  const about = date ? t("front.daily") : t("parties.size", { count: size });
  return { to: date ? `daily/${date}` : `p/${code}`, action, about };
}

/** @param {Me} me Bests don't compare across rules, so this is under the latest. */
const trophies = ({ played, shuts, records: [latest] }) => [
  [t("trophies.games"), number(played)],
  [t("trophies.shuts"), number(shuts)],
  [t("records.best_match"), latest ? bestMatch(latest) : "–"],
];

/** @param {{me: Me}} props A person's recent games, and their records. */
export function History({ me }) {
  // Each card asks the server for perfect play under its rules.
  const [showsRecords, setShowsRecords] = useState(false);
  return (
    <div class="columns">
      <RememberedGames
        heading={t("recent.heading")}
        games={me.recent.filter(({ kept_until }) => kept_until > timeNow().getTime())}
        ask={tableOf}
        row={(game) => ({
          title: outcome(game),
          status: dateAndTime(game.ended_at),
          ...wayTo(game),
        })}
      />
      <div class="stack">
        <Facts class="trophies" rows={trophies(me)} />
        {me.records.length > 0 && (
          <Fold heading={t("records.heading")} onOpen={() => setShowsRecords(true)}>
            {showsRecords &&
              me.records.map((records, place) => <RecordsCard key={place} records={records} />)}
          </Fold>
        )}
      </div>
    </div>
  );
}
