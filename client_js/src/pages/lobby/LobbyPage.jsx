/** @import { ComponentChildren } from "preact" */
/** @import { LobbySettings } from "../../client/protocol.js" */
/** @import { OpenLobby } from "./LobbyFrame.jsx" */

import { shownRules } from "../../client/game/rules.js";
import { lobbyPath } from "../../client/links.js";
import { usePeople } from "../../client/storage/people.js";
import { ChallengeList } from "../../parts/challenge/ChallengeList.jsx";
import { useMayHost } from "../../parts/hosting/use_may_host.js";
import { ListedGames } from "../../parts/lists/ListedGames.jsx";
import { LobbyForm } from "../../parts/lobby/LobbyForm.jsx";
import { useCodeInAddress } from "../../parts/lobby/use_entry.js";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { PlayingAs } from "../../parts/person/PlayingAs.jsx";
import { useMe } from "../../parts/person/use_me.js";
import { LinkButton } from "../../ui/Button.jsx";
import { Card, Facts, Fold } from "../../ui/cards.jsx";
import { clockText, ruleInForce } from "../../ui/text/house_rules.js";
import { t } from "../../ui/text/translate.js";
import { Now, PlayWatchHost, Watch } from "./Clubhouse.jsx";
import { useChallenges } from "./challenges/use_challenges.js";
import { HeldLobby, useHold } from "./HeldLobby.jsx";
import { LobbyInvite, NewLinkNotice, useOwnedLobby } from "./LobbyInvite.jsx";
import { LeagueTable } from "./league/LeagueTable.jsx";
import { More } from "./More.jsx";
import { nextUp } from "./next_up.js";
import { LivePads } from "./pad/LivePads.jsx";
import { useIsPupil } from "./use_is_class.js";
import { useStandings } from "./use_standings.js";

const LEADERS_SHOWN = 3;
const CHALLENGES_SHOWN = 3;

/** @param {{settings: LobbySettings}} props */
function HouseRules({ settings }) {
  const { rules, turn_seconds, names, helper } = settings;
  const rows = [
    ...shownRules(rules).map((name) => [t(`rules.${name}`), ruleInForce(name, rules)]),
    [t("new.clock"), clockText(turn_seconds)],
    [t("new_party.names"), t(`new_party.names.${names}`)],
    [t("new_party.helper"), t(`helper.${helper}`)],
    [t("lobby.heading"), t(settings.public ? "lobby.public" : "lobby.private")],
  ];
  return (
    <Fold heading={t("rules.heading")}>
      <Facts rows={rows} soft />
    </Fold>
  );
}

/**
 * All but what is `next`. For a pupil it is folded away, and so asks for no standings.
 * @param {{lobby: OpenLobby, challenges: ReturnType<typeof useChallenges>,
 *   next: ReturnType<typeof nextUp>, isPupil: boolean, isHeld: boolean}} props
 */
function Rest({ lobby, challenges, next, isPupil, isHeld }) {
  const { name, settings } = lobby;
  const standings = useStandings(lobby);
  /** @param {{code: string}} game */
  const isOther = ({ code }) => code !== next?.game.code;
  const others = {
    tables: lobby.tables?.filter(isOther) ?? [],
    parties: lobby.parties.filter(isOther),
  };
  const open = challenges?.filter((challenge) => !challenge.closed && isOther(challenge)) ?? [];
  return (
    <>
      <LivePads lobby={lobby} pads={standings?.pads ?? []} />
      <ListedGames lobby={{ ...lobby, ...others }} hidesEmpty />
      {open.length > 0 && (
        <Card
          heading={t(
            open.every((each) => each.is_homework) ? "lobby.homework" : "lobby.challenges.open",
          )}
        >
          <ChallengeList challenges={open.slice(0, CHALLENGES_SHOWN)} />
          {open.length > CHALLENGES_SHOWN && (
            <LinkButton to={lobbyPath(name, "challenges")} label={t("lobby.challenges.all")} />
          )}
        </Card>
      )}
      {standings && standings.players.length > 0 && (
        <LeagueTable standings={standings} you={lobby.you} most={LEADERS_SHOWN}>
          {isPupil && <LinkButton to={lobbyPath(name, "league")} label={t("lobby.whole_league")} />}
        </LeagueTable>
      )}
      {!isHeld && <LobbyInvite lobby={lobby} open={isOwn(lobby)} />}
      {settings && <HouseRules settings={settings} />}
    </>
  );
}

/** @param {{lobby: OpenLobby, atDoor: ComponentChildren}} props */
export function LobbyPage({ lobby, atDoor }) {
  const { name, settings } = lobby;
  const challenges = useChallenges(lobby);
  const owned = useOwnedLobby(lobby);
  const { current } = usePeople();
  const isPupil = useIsPupil(lobby);
  const { hold, onErased } = useHold(lobby);
  const mayClaim = useMayHost(!settings) && !current.roster;
  useCodeInAddress(lobby.code);

  const next = nextUp(lobby, useMe()?.places ?? [], challenges ?? []);
  const rest = <Rest {...{ lobby, challenges, next, isPupil }} isHeld={Boolean(hold?.until)} />;
  return (
    <>
      <HeldLobby hold={hold} onErased={onErased} />
      <NewLinkNotice owned={owned} />
      {atDoor && (
        <Card heading={t("closed.locked")}>
          <p class="soft">{t("closed.locked.why")}</p>
          {atDoor}
        </Card>
      )}
      <div class="card board clubhouse">
        {settings?.about && !isPupil && <p dir="auto">{settings.about}</p>}
        {lobby.standing === "banned" && <p class="notice">{t("door.banned")}</p>}
        <PlayingAs isLarge={isPupil} />
        {atDoor ? (
          <Watch lobby={lobby} look="upright" />
        ) : (
          <Now lobby={lobby} next={next} isPupil={isPupil} isLoading={!challenges} />
        )}
        {!isPupil && !atDoor && <PlayWatchHost lobby={lobby} />}
      </div>
      {isPupil ? (
        <More>
          <PlayWatchHost lobby={lobby} />
          {rest}
        </More>
      ) : (
        rest
      )}
      {hold && !hold.until && mayClaim && (
        <Card heading={t("lobby.unclaimed")}>
          <p class="soft">{t("lobby.unclaimed.about")}</p>
          <LobbyForm here={name} />
        </Card>
      )}
    </>
  );
}
