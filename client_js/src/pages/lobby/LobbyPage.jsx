/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { OpenLobby } from "./LobbyFrame.jsx" */
import { shownRules } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { usePeople } from "../../client/storage/people.js";
import { ListedGames } from "../../parts/lists/ListedGames.jsx";
import { OwnGames } from "../../parts/lists/OwnGames.jsx";
import { LobbyForm } from "../../parts/lobby/LobbyForm.jsx";
import { QuickPlay } from "../../parts/lobby/QuickPlay.jsx";
import { useCodeInAddress } from "../../parts/lobby/use_entry.js";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { PlayingAs } from "../../parts/person/PlayingAs.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Card, Facts, Fold } from "../../ui/cards.jsx";
import { go, NEW_PARTY, NEW_TABLE } from "../../ui/navigation.js";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { clockText, ruleInForce } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import { OpenChallenges, OpenHomework } from "./challenges/open_challenges.jsx";
import { useChallenges } from "./challenges/use_challenges.js";
import { DailyBoardCard } from "./daily/day.jsx";
import { HeldLobby, useHold } from "./HeldLobby.jsx";
import { LobbyInvite, NewLinkNotice, useOwnedLobby } from "./LobbyInvite.jsx";
import { LeagueTable } from "./league/LeagueTable.jsx";
import { Results } from "./league/Results.jsx";
import { PartyForAll } from "./PartyForAll.jsx";
import { LivePads } from "./pad/LivePads.jsx";
import { useStandings } from "./use_standings.js";

const LEADERS_SHOWN = 8;
const RESULTS_SHOWN = 3;

/** @param {{label: string, busy: boolean, onClick: () => void}} props For a child who can't read. */
const pictureButton = (props) => <PictureButton emoji="⚡" look="primary" {...props} />;

/** @param {{settings: LobbySettings}} props */
function HouseRules({ settings: { rules, turn_seconds, names, helper } }) {
  const rows = [
    ...shownRules(rules).map((name) => [t(`rules.${name}`), ruleInForce(name, rules)]),
    [t("new.clock"), clockText(turn_seconds)],
    [t("new_party.names"), t(`new_party.names.${names}`)],
    [t("new_party.helper"), t(`helper.${helper}`)],
  ];
  return (
    <Fold heading={t("rules.heading")}>
      <Facts rows={rows} soft />
    </Fold>
  );
}

/** @param {{lobby: OpenLobby, atDoor: ComponentChildren}} props */
export function LobbyPage({ lobby, atDoor }) {
  const { name, settings } = lobby;
  const standings = useStandings(lobby);
  const challenges = useChallenges(lobby);
  const owned = useOwnedLobby(lobby);
  const { current } = usePeople();
  const isOnRoster = current.roster === name;
  const { hold, onErased } = useHold(lobby);
  useCodeInAddress(lobby.code);
  return (
    <>
      <div class="stack">
        <HeldLobby hold={hold} onErased={onErased} />
        <NewLinkNotice owned={owned} />
        {lobby.standing === "banned" && <p class="notice">{t("door.banned")}</p>}
        {atDoor && (
          <Card heading={t("closed.locked")}>
            <p class="soft">{t("closed.locked.why")}</p>
            {atDoor}
          </Card>
        )}
        <div class="card">
          <PlayingAs isLarge={isOnRoster} />
          <OpenHomework challenges={challenges} />
          <QuickPlay
            lobby={name}
            lobbySettings={settings}
            button={isOnRoster ? pictureButton : undefined}
          />
          <div class="button-row">
            <Button label={t("lobby.new_table")} onClick={() => go(lobbyPath(name) + NEW_TABLE)} />
            <Button label={t("front.party")} onClick={() => go(lobbyPath(name) + NEW_PARTY)} />
            {settings && (
              <LinkButton to={lobbyPath(name, "challenges")} label={t("lobby.challenges")} />
            )}
            {settings && isOwn(lobby) && <PartyForAll name={name} title={settings.title} />}
          </div>
        </div>
        <OwnGames />
        <OpenChallenges name={name} challenges={challenges} />
        <LivePads lobby={lobby} pads={standings?.pads ?? []} />
        <ListedGames lobby={lobby} />
        {standings && <Results results={standings.results.slice(0, RESULTS_SHOWN)} />}
      </div>
      <div class="stack">
        {standings && (
          <LeagueTable standings={standings} you={lobby.you} most={LEADERS_SHOWN}>
            {standings.players.length > LEADERS_SHOWN && (
              <LinkButton to={lobbyPath(name, "league")} label={t("lobby.whole_league")} />
            )}
          </LeagueTable>
        )}
        {settings && <DailyBoardCard lobby={lobby} />}
        {!hold?.until && <LobbyInvite lobby={lobby} />}
        {settings && <HouseRules settings={settings} />}
        {hold && !hold.until && !current.roster && (
          <Card heading={t("lobby.unclaimed")}>
            <p class="soft">{t("lobby.unclaimed.about")}</p>
            <LobbyForm here={name} />
          </Card>
        )}
      </div>
    </>
  );
}
