/** @import { HostedLobby } from "../use_owner_requests.js" */

import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { useStandings } from "../../../parts/lobby/use_standings.js";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { Select } from "../../../ui/forms.jsx";
import { SheetButton } from "../../../ui/SheetButton.jsx";
import { Toast } from "../../../ui/Toast.jsx";
import { t } from "../../../ui/text/translate.js";
import { Clubhouse } from "../Clubhouse.jsx";
import { useOwnerRequests } from "../use_owner_requests.js";
import { JoinRows } from "./JoinRows.jsx";
import { LeagueTable } from "./LeagueTable.jsx";
import { RenameRow } from "./RenameRow.jsx";
import { Results } from "./Results.jsx";

/** @param {{lobby: HostedLobby}} props */
export function LeaguePage({ lobby }) {
  const [chosen, setChosen] = useState(0);
  const current = useStandings(lobby);
  const isPast = Boolean(current?.seasons.includes(chosen));
  const past = useStandings(isPast ? lobby : { ...lobby, settings: null }, { season: chosen });
  const onWall = useStandings(isOwn(lobby) ? lobby : { ...lobby, settings: null }, {
    wall: true,
    season: isPast ? chosen : 0,
  });
  const { act, problem, dismiss } = useOwnerRequests(lobby.name);
  const shown = isPast ? past : current;
  const season = isPast ? chosen : (current?.season ?? 0);
  const mayChange = isOwn(lobby) && !isPast;
  return (
    <Clubhouse lobby={lobby} view="league">
      <div class="stack">
        {shown ? (
          <LeagueTable standings={shown} you={lobby.you} />
        ) : (
          <p class="card soft">{t("link.loading")}</p>
        )}
        <Results
          results={shown?.results.filter((result) => result.season === season) ?? []}
          more={({ code }) =>
            mayChange && (
              <ConfirmButton
                action={t("club.strike")}
                warning={t("club.strike.sure")}
                onYes={() => act("DELETE", `/games/${code}`)}
              />
            )
          }
        />
      </div>
      {current && (
        <div class="stack">
          <div class="card">
            <h2>{t("club.league")}</h2>
            <p class="soft">{t("club.scoring")}</p>
            {current.seasons.length > 1 && (
              <Select
                label={t("club.seasons")}
                value={season}
                choices={current.seasons}
                text={(each) => t("club.season", { season: each })}
                onChange={(each) => setChosen(each === current.season ? 0 : each)}
              />
            )}
            <SheetButton
              load={(query) =>
                api("GET /api/lobbies/{name}/standings", {
                  name: lobby.name,
                  query: { ...query, season },
                })
              }
              name={`${lobby.name}-${season}`}
            />
            {mayChange && (
              <ConfirmButton
                key={season}
                action={t("club.new_season")}
                warning={t("club.new_season.sure")}
                onYes={() => act("POST", "/seasons", { season: season + 1 })}
              />
            )}
          </div>
          {mayChange && current.players.length > 1 && <JoinRows rows={current.players} act={act} />}
          {isOwn(lobby) && shown && (
            <RenameRow rows={shown.players} onWall={onWall?.players ?? []} act={act} />
          )}
        </div>
      )}
      {problem && <Toast text={problem} onDismiss={dismiss} />}
    </Clubhouse>
  );
}
