/** @import { LeagueRow, Standings } from "../../../client/protocol.js" */
/** @import { OpenLobby } from "../LobbyFrame.jsx" */

import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { POINTS_FOR_A_WIN } from "../../../client/protocol.js";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { SheetButton } from "../../../ui/actions.jsx";
import { Fold } from "../../../ui/cards.jsx";
import { Select } from "../../../ui/forms.jsx";
import { shownName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { More } from "../More.jsx";
import { OwnerButton } from "../OwnerButton.jsx";
import { usePlayerSelect } from "../rows.jsx";
import { useStandings } from "../use_standings.js";
import { LeagueTable } from "./LeagueTable.jsx";
import { Results } from "./Results.jsx";

/** @param {{rows: LeagueRow[]}} props */
function MergeRows({ rows }) {
  // Rows that are one person often have one name, so their points tell them apart.
  /** @param {LeagueRow} row */
  const nameOf = ({ name, points }) =>
    t("lobby.merge.row", { name: shownName(name), count: points });
  const { select: first, picked: kept } = usePlayerSelect(t("lobby.merge.into"), rows, nameOf);
  const others = rows.filter((row) => row !== kept);
  const { select: second, picked: added } = usePlayerSelect(
    t("lobby.merge.player"),
    others,
    nameOf,
  );
  return (
    <Fold heading={t("lobby.merge")}>
      <p class="soft">{t("lobby.merge.about")}</p>
      {first}
      {second}
      {kept && added && (
        <OwnerButton
          does="merge"
          body={{ player: added.player, into: kept.player }}
          words={{ name: shownName(added.name), into: shownName(kept.name) }}
        />
      )}
    </Fold>
  );
}

/**
 * The desk reaches only those who are here, and a name stays in the league after its player left.
 * @param {{lobby: OpenLobby, standings: Standings}} props
 */
function RenameRow({ lobby, standings: { season, players } }) {
  const onWall = useStandings(lobby, { wall: true, season });
  const typed = players.filter((row) => !row.picture);
  const { select, picked } = usePlayerSelect(t("party.player"), typed, (row) =>
    shownName(row.name),
  );
  const { player = "", name } = picked ?? {};
  const isMasked = onWall?.players.some((row) => row.player === player && row.name !== name);
  if (typed.length === 0) return null;
  return (
    <Fold heading={t("lobby.rename.row")}>
      {select}
      {name && isMasked && <p class="soft">{t("lobby.masked.about")}</p>}
      {name && isMasked && <OwnerButton does="allow" body={{ player, name }} />}
      {name && (
        <OwnerButton
          key={player}
          does="rename"
          body={{ player }}
          words={{ name: shownName(name) }}
        />
      )}
    </Fold>
  );
}

/** @param {{lobby: OpenLobby}} props */
export function LeaguePage({ lobby }) {
  const { name } = lobby;
  const [past, setPast] = useState(/** @type {number | undefined} */ (undefined));
  const standings = useStandings(lobby, { season: past });
  if (!standings) return <p class="card soft">{t("connection.loading")}</p>;
  const { season, seasons, players, results } = standings;
  const current = Math.max(...seasons);
  const mayChange = isOwn(lobby) && season === current;
  return (
    <>
      <LeagueTable standings={standings} you={lobby.you} isBoard>
        <small class="soft">
          {t(`lobby.scoring.${standings.points ?? "place"}`, { points: POINTS_FOR_A_WIN })}{" "}
          {t("lobby.scoring.bots")} {standings.counts === "owners" && t("lobby.scoring.owners")}
        </small>
        {seasons.length > 1 && (
          <Select
            label={t("lobby.seasons")}
            value={past ?? current}
            choices={seasons}
            text={(each) => t("lobby.season", { season: each })}
            onChange={(each) => setPast(each === current ? undefined : each)}
          />
        )}
      </LeagueTable>
      <Results
        heading={season < current ? t("lobby.results.past", { season }) : t("lobby.results")}
        results={results.filter((result) => result.season === season)}
        more={({ code }) => mayChange && <OwnerButton does="strike" code={code} />}
      />
      <More>
        <div class="button-row">
          <SheetButton
            name={`${name}-${past ?? current}`}
            load={(query) =>
              api("GET /api/lobbies/{name}/standings", { name, query: { ...query, season: past } })
            }
          />
          {mayChange && <OwnerButton key={season} does="newSeason" body={{ season: season + 1 }} />}
        </div>
        {mayChange && players.length > 1 && <MergeRows rows={players} />}
        {isOwn(lobby) && <RenameRow lobby={lobby} standings={standings} />}
      </More>
    </>
  );
}
