/** @import { OwnedLobby } from "../protocol.js" */
/** @import { Lobby } from "../joining/use_lobby.js" */
/** @import { ComponentChildren } from "preact" */
import { QuickPlay } from "../joining/QuickPlay.jsx";
import { isOwn } from "../joining/use_lobby.js";
import { useStandings } from "../joining/use_standings.js";
import { lobbyPath, MAIN_LOBBY } from "../links.js";
import { HostedParties } from "../lobby/HostedParties.jsx";
import { OwnTables } from "../lobby/OwnTables.jsx";
import { PartyList } from "../lobby/PartyList.jsx";
import { TableLists } from "../lobby/TableLists.jsx";
import { useCodeInAddress } from "../lobby/use_code_in_address.js";
import { t } from "../text/translate.js";
import { Card } from "../ui/Card.jsx";
import { Link } from "../ui/Link.jsx";
import { go, NEW_PARTY, NEW_TABLE } from "../ui/navigation.js";
import { Clubhouse } from "./Clubhouse.jsx";
import { LobbyInvite } from "./LobbyInvite.jsx";
import { LeagueTable } from "./league/LeagueTable.jsx";
import { Results } from "./league/Results.jsx";
import { NewLinkNotice } from "./NewLinkNotice.jsx";
import { PartyForAll } from "./PartyForAll.jsx";
import { RulesInWords } from "./RulesInWords.jsx";
import { Unclaimed } from "./Unclaimed.jsx";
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
            <button type="button" class="button" onClick={() => go(lobbyPath(name) + NEW_TABLE)}>
              {t("lobby.new_table")}
            </button>
            <button type="button" class="button" onClick={() => go(lobbyPath(name) + NEW_PARTY)}>
              {t("front.party")}
            </button>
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
