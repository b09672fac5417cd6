/** @import { FunctionComponent } from "preact" */
/** @import { Showing } from "../../client/protocol.js" */
/** @import { Party } from "../../parts/party/use_party.js" */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { lobbyPath, MAIN_LOBBY, watchPath, withCode } from "../../client/links.js";
import { DEFAULT_RULES } from "../../client/protocol.js";
import { currentPerson } from "../../client/storage/people.js";
import { soundOn } from "../../client/storage/preferences.js";
import { Die } from "../../parts/box/Die.jsx";
import { FlagButton } from "../../parts/flag/FlagButton.jsx";
import { SoundButton } from "../../parts/frame/Page.jsx";
import { BadNamePage, NoEntryPage } from "../../parts/lobby/NoEntryPage.jsx";
import { useWallEntry } from "../../parts/lobby/use_entry.js";
import { withNames } from "../../parts/party/sitters.js";
import { useIsChildsGame } from "../../parts/person/use_childs_game.js";
import { FullScreenButton } from "../../ui/FullScreenButton.jsx";
import { Link } from "../../ui/Link.jsx";
import { useAddress, usePageTitle } from "../../ui/navigation.js";
import { ConnectionToast } from "../../ui/Toast.jsx";
import { roundText } from "../../ui/text/house_rules.js";
import { tableTitle } from "../../ui/text/names.js";
import { dayAndTime, t } from "../../ui/text/translate.js";
import { useWakeLock } from "../../ui/use_wake_lock.js";
import { Broadcast } from "./broadcast.js";
import { JoinIn } from "./JoinIn.jsx";
import { WatchedMatch } from "./WatchedMatch.jsx";
import "./WatchPage.css";

/**
 * One game after another, filling the screen.
 * @param {{typed: string, WatchedParty: FunctionComponent<{party: Party, now: () => number}>}} props
 */
export function WatchPage({ typed, WatchedParty }) {
  const [, redraw] = useState({});
  const pace = () => (document.hidden ? 0 : 1);
  const broadcast = useMemo(() => new Broadcast(() => redraw({}), pace), []);
  const { lobby, code, codeRefusal } = useWallEntry(typed, broadcast);
  const { name, settings, refusal, closed, lost } = lobby;
  useAddress(name && watchPath(name));
  useWakeLock(!refusal && !closed);
  useSilenceAtFirst();
  usePageTitle(t("front.watch"));
  const moment = broadcast.moment();
  const rules = moment?.table.rules ?? DEFAULT_RULES;
  const hosted = settings && name;
  const isChildsGame = useIsChildsGame(rules, { hosted, settings }, currentPerson());
  if (refusal) return <BadNamePage refusal={refusal} />;
  if (closed) return <NoEntryPage closed={closed} codeRefusal={codeRefusal} />;

  const { showing, lineup, cuts } = broadcast;
  const party = broadcast.partyNews?.party() ?? null;
  const game = party ?? moment?.table;
  const home = name && name !== MAIN_LOBBY ? withCode(lobbyPath(name), code) : "";
  const isPublic = name === MAIN_LOBBY || settings?.public;
  // A recent match is shown without its title.
  const table = showing?.source === "replay" ? { ...moment?.table, title: "" } : moment?.table;
  const flaggable = isPublic && showing?.code && (party ? withNames(party) : table);
  return (
    <div class="watch board">
      <header>
        <Link to={home} class="watch-home">
          <Die face={5} />
          <span class="spoken">
            {home ? t("lobby.back", { name: settings?.title ?? typed }) : t("app.name")}
          </span>
        </Link>
        <h1 aria-live="polite" aria-atomic="true">
          {showing && game ? (
            <Billing showing={showing} title={tableTitle({ quick: false, ...game })} />
          ) : (
            t("front.watch")
          )}
        </h1>
        <p class="watch-round">
          {home && <bdi class="watch-lobby">{settings?.title ?? name}</bdi>}{" "}
          {game && roundText(game.rules, (moment ?? game).round)}
        </p>
        <div class="watch-tools">
          {flaggable && <FlagButton shown={[flaggable]} own={[lobby.you]} />}
          <SoundButton />
          <FullScreenButton />
        </div>
      </header>
      {party ? (
        <div class="watch-party">
          <WatchedParty key={cuts} party={party} now={broadcast.now} />
        </div>
      ) : moment ? (
        <WatchedMatch
          key={cuts}
          moment={moment}
          reactions={broadcast.reactions}
          judgesMoves={!isChildsGame}
        />
      ) : (
        <main class="watch-loading" />
      )}
      {name && lineup && (
        <JoinIn
          lobby={{ ...lobby, name, code: code ?? null }}
          seat={lineup.free_seat}
          party={party}
          onSkip={broadcast.skip}
        />
      )}
      <ConnectionToast reconnecting={lost} />
    </div>
  );
}

/** @param {{showing: Showing, title: string}} props Whether it is live, a recent match or bots. */
const Billing = ({ showing: { source, ended_at }, title }) => (
  <>
    <span class="watch-source" data-source={source}>
      {t(`watch.source.${source}`)}
    </span>{" "}
    {source !== "bots" && <bdi>{ended_at ? dayAndTime(ended_at) : title}</bdi>}
  </>
);

/** A page that plays by itself should make no sound until it is asked to. */
function useSilenceAtFirst() {
  const [isOn, setOn] = useState(false);
  useLayoutEffect(() => soundOn.override(isOn, setOn), [isOn]);
}
