/** @import { FunctionComponent } from "preact" */
/** @import { OwnChallenges as List } from "./OwnChallenges.jsx" */
import { useState } from "preact/hooks";
import { MAIN_LOBBY } from "../../client/links.js";
import { site } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { loadChallenges } from "../../parts/challenge/own_challenges.js";
import { JoinForm } from "../../parts/frame/JoinForm.jsx";
import { Page } from "../../parts/frame/Page.jsx";
import { ListedGames } from "../../parts/lists/ListedGames.jsx";
import { HostedParties, OwnTables, useOwnPlaces } from "../../parts/lists/RememberedGames.jsx";
import { useLobby } from "../../parts/lobby/use_lobby.js";
import { Link } from "../../ui/Link.jsx";
import { lazy } from "../../ui/lazy.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { go, NEW_CHALLENGE, NEW_PARTY, NEW_TABLE, showsNewTable } from "../../ui/navigation.js";
import { PictureButton } from "../../ui/PictureButton.jsx";
import { t } from "../../ui/text/translate.js";
import { useEachMinute } from "../../ui/timers.js";
import { DailyCard } from "./DailyCard.jsx";
import { Directory, OwnLobbies, PlayedParties } from "./lists.jsx";
import { PlayNow } from "./PlayNow.jsx";
import { TapToRoll } from "./TapToRoll.jsx";
import "./FrontPage.css";

const NewTableForm = lazy((parts) => parts.NewTableForm);
const History = lazy((parts) => parts.History);
const LobbyForm = lazy((parts) => parts.LobbyForm);

/** Starts a table, a challenge, a party or a lobby for other people. */
function PlayTogether() {
  const [naming, setNaming] = useState(false);
  const { current } = usePeople();
  return (
    <div class="play-together">
      <PictureButton picture="friends" label={t("front.friends")} onClick={() => go(NEW_TABLE)} />
      <PictureButton
        picture="challenge"
        label={t("front.challenge")}
        note={t("front.challenge.for")}
        onClick={() => go(NEW_CHALLENGE)}
      />
      <PictureButton picture="party" label={t("front.party")} onClick={() => go(NEW_PARTY)} />
      {!current.roster && (
        <PictureButton
          picture="lobby"
          label={t("front.lobby")}
          note={t("front.lobby.for")}
          expanded={naming}
          onClick={() => setNaming(!naming)}
        />
      )}
      {naming && (
        <div class="card">
          <LobbyForm focus />
        </div>
      )}
    </div>
  );
}

/** The current person's challenges. It is null for someone who has none, and so needs no list. */
function useChallenges() {
  const { player } = usePeople().current;
  const [version, setVersion] = useState(0);
  const own = usePolled(player ?? null, loadChallenges, { version });
  // The last person's answer stays until the next has come, and must not be shown as theirs.
  if (!own || own.player !== player) return null;
  const { challenges } = own;
  // An emptied list stays, to offer the undoing of its last dismissal.
  const onChange = () => setVersion((last) => last + 1);
  return challenges.length || version ? { challenges, onChange } : null;
}

/** @param {{OwnChallenges: FunctionComponent<Parameters<typeof List>[0]>}} props */
export function FrontPage({ OwnChallenges }) {
  const challenges = useChallenges();
  const lobby = useLobby(site.main_lobby ? MAIN_LOBBY : null);
  useEachMinute(); // A tablet may be left on this page overnight.
  const own = useOwnPlaces();
  const { me } = own;
  if (showsNewTable()) return <NewTableForm lobby={null} />;
  return (
    <Page>
      <div class="front">
        <div class="pitch">
          <h1>{t("front.heading")}</h1>
          <p class="soft">{t("front.pitch")}</p>
        </div>
        {challenges && <OwnChallenges news {...challenges} />}
        <TapToRoll />
        <div class="front-now stack">
          <DailyCard me={me} />
          <PlayNow tables={lobby.lost ? null : lobby.tables} me={me} />
        </div>
        <div class="front-rest stack">
          <PlayedParties {...own} />
          <OwnTables {...own} />
          <PlayTogether />
          <div class="front-code">
            <JoinForm />
          </div>
          {challenges && <OwnChallenges {...challenges} />}
          <HostedParties {...own} />
          <OwnLobbies lobbies={me?.lobbies ?? []} />
          <ListedGames lobby={lobby} hidesEmpty />
          {site.main_lobby && <Directory />}
          {me && me.played > 0 && <History key={me.player} me={me} />}
          <p class="front-foot soft">
            {t("front.free")}
            <Link to="me">{t("front.elsewhere")}</Link>
          </p>
        </div>
      </div>
    </Page>
  );
}
