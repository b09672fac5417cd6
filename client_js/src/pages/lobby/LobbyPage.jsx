/** @import { OwnedLobby } from "../../client/protocol.js" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
/** @import { ComponentChildren } from "preact" */

import { lobbyPath, MAIN_LOBBY } from "../../client/links.js";
import { HostedParties } from "../../parts/lists/HostedParties.jsx";
import { OwnTables } from "../../parts/lists/OwnTables.jsx";
import { PartyList } from "../../parts/lists/PartyList.jsx";
import { TableLists } from "../../parts/lists/TableLists.jsx";
import { QuickPlay } from "../../parts/lobby/QuickPlay.jsx";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { useStandings } from "../../parts/lobby/use_standings.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { Link } from "../../ui/Link.jsx";
import { go, NEW_PARTY, NEW_TABLE } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { Clubhouse } from "./Clubhouse.jsx";
import { LobbyInvite } from "./LobbyInvite.jsx";
import { LeagueTable } from "./league/LeagueTable.jsx";
import { Results } from "./league/Results.jsx";
import { NewLinkNotice } from "./NewLinkNotice.jsx";
import { PartyForAll } from "./PartyForAll.jsx";
import { RulesInWords } from "./RulesInWords.jsx";
import { Unclaimed } from "./Unclaimed.jsx";
import { useCodeInAddress } from "./use_code_in_address.js";
import { useOwnerAnswer } from "./use_owner_answer.js";

const LEADERS_SHOWN = 8;
const RESULTS_SHOWN = 3;

/** @param {{lobby: Lobby & {name: string}, atTheDoor: ComponentChildren}} props */
export function LobbyPage({ lobby, atTheDoor }) {
  const { name, settings } = lobby;
  const standings = useStandings(lobby);
  /** @type {OwnedLobby | null} */
  const owned = useOwnerAnswer(lobby, "");
  useCodeInAddress(lobby.code);
  return (
    <Clubhouse lobby={lobby} view="">
      <div class="stack">
        <NewLinkNotice owned={owned} />
        {lobby.standing === "banned" && <p class="notice">{t("door.banned")}</p>}
        {atTheDoor && (
          <Card heading={t("closed.locked")}>
            <p class="soft">{t("closed.locked.why")}</p>
            {atTheDoor}
          </Card>
        )}
        <div class="card">
          <QuickPlay lobby={name} lobbySettings={settings} />
          <div class="button-row">
            <Button label={t("lobby.new_table")} onClick={() => go(lobbyPath(name) + NEW_TABLE)} />
            <Button label={t("front.party")} onClick={() => go(lobbyPath(name) + NEW_PARTY)} />
            {settings && isOwn(lobby) && <PartyForAll name={name} title={settings.title} />}
          </div>
        </div>
        <HostedParties />
        <OwnTables />
        <PartyList parties={lobby.parties} />
        <TableLists lobby={lobby} />
        {standings && <Results results={standings.results.slice(0, RESULTS_SHOWN)} />}
      </div>
      <div class="stack">
        {standings && (
          <LeagueTable standings={standings} you={lobby.you} most={LEADERS_SHOWN}>
            {standings.players.length > LEADERS_SHOWN && (
              <Link to={lobbyPath(name, "league")} class="button">
                {t("club.whole_league")}
              </Link>
            )}
          </LeagueTable>
        )}
        <LobbyInvite lobby={lobby} />
        {settings && <RulesInWords settings={settings} />}
        {!settings && name !== MAIN_LOBBY && <Unclaimed name={name} />}
      </div>
    </Clubhouse>
  );
}
