/** @import { FunctionComponent } from "preact" */
/** @import { HostedLobby } from "./LobbyFrame.jsx" */
/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { useLayoutEffect } from "preact/hooks";
import { api } from "../../client/api.js";
import { lobbyPath } from "../../client/links.js";
import { forgetLobby, rememberLobby } from "../../client/storage/lobbies.js";
import { usePeople } from "../../client/storage/people.js";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { useInvitation } from "../../parts/invite/HostInvitation.jsx";
import { NewOwnersKey } from "../../parts/keys/LastingKey.jsx";
import { becomeOwner } from "../../parts/keys/lasting_key.js";
import { NotYourLinkPage } from "../../parts/keys/NotYourLinkPage.jsx";
import { DoorPage } from "../../parts/lobby/DoorPage.jsx";
import { useCall } from "../../parts/lobby/home_lobby.jsx";
import { BadNamePage, NoEntryPage } from "../../parts/lobby/NoEntryPage.jsx";
import { useEntry } from "../../parts/lobby/use_entry.js";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { WaitingAtDoor } from "../../parts/lobby/WaitingAtDoor.jsx";
import { NewTableForm } from "../../parts/options/OptionsForm.jsx";
import { NewPartyForm } from "../../parts/party/NewPartyForm.jsx";
import { RealNameForm } from "../../parts/person/RealNameForm.jsx";
import { useWho } from "../../parts/person/use_who.js";
import { WhoIsPlaying } from "../../parts/person/WhoIsPlaying.jsx";
import { Card } from "../../ui/cards.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { showsNewParty, showsNewTable, useAddress } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { ChallengesPage } from "./challenges/ChallengesPage.jsx";
import { NewChallengePage, showsForm } from "./challenges/NewChallengePage.jsx";
import { DailyBoardPage } from "./DailyBoardPage.jsx";
import { LobbyFrame } from "./LobbyFrame.jsx";
import { LobbyPage } from "./LobbyPage.jsx";
import { LeaguePage } from "./league/LeaguePage.jsx";

/**
 * Lists this lobby on the device's front page, unless the server lists it for the person.
 * @param {Lobby} lobby
 * @param {string} typed Its name in the address.
 */
function useRememberedLobby(lobby, typed) {
  const { name, settings, you, closed } = lobby;
  const belongs = lobby.standing === "member" || lobby.standing === "owner";
  const isListed = Boolean(usePeople().current.player) && belongs;
  // Not left for later, when forgetting could undo what `useHold` has remembered meanwhile.
  useLayoutEffect(() => void (closed && forgetLobby(typed)), [closed]);
  useLayoutEffect(() => {
    if (name && (!settings || isListed)) forgetLobby(name);
    else if (name && settings && you) rememberLobby({ name, title: settings.title });
  }, [name, settings?.title, you, isListed]);
}

/**
 * @typedef {object} Props
 * @property {string} page
 * @property {string} typed
 * @property {FunctionComponent<{lobby: HostedLobby, view: string}>} OwnersPages Fetched when shown.
 */

/** @param {Props} props */
export function LobbyPages(props) {
  const { person, isAsking, close } = useWho();
  if (!isAsking) return <OwnLobbyPages key={person.secret} {...props} person={person} />;
  return (
    <Page title={props.typed}>
      <WhoIsPlaying onClose={close} />
    </Page>
  );
}

/**
 * A lobby's pages, for one person. They share a socket, so nobody seems to leave between two of them.
 * @param {Props & {person: LocalPerson}} props
 */
function OwnLobbyPages({ page, typed, person, OwnersPages }) {
  const [, view = ""] = page.split("_");
  const isForPlayers = ["", "league", "daily", "challenges"].includes(view);
  const { lobby, codeRefusal, name: told, setName, door } = useEntry(typed, person, isForPlayers);
  const { name, settings, you } = lobby;
  /** @param {{key: string}} body */
  const accept = (body) =>
    becomeOwner(() => api("POST /api/lobbies/{name}/owners", { name: typed, body }));
  const { state: invitation, refusal, retry } = useInvitation(view === "host" ? accept : null);
  useAddress(name && lobbyPath(name, view));
  useCall(lobby);
  useRememberedLobby(lobby, typed);

  const atDoor = you && lobby.standing === "waiting" && (
    <WaitingAtDoor you={you} told={told} onName={setName} />
  );
  const loading = <Awaited refusal={refusal} retry={retry} />;
  if (invitation === "pupil") return <NotYourLinkPage why={t("key.pupil")} />;
  if (door.isShown) return <DoorPage lobby={typed} code={door.code} onGuest={door.comeAsGuest} />;
  if (lobby.refusal) return <BadNamePage refusal={lobby.refusal} />;
  if (lobby.closed && invitation !== "pending") {
    return (
      <NoEntryPage closed={lobby.closed} codeRefusal={codeRefusal}>
        {invitation === "spent" && <p class="notice">{t("lobby.link_expired")}</p>}
        {atDoor}
      </NoEntryPage>
    );
  }
  if (!name) {
    return (
      <CardPage title={typed} look="soft" role="status">
        {lobby.lost ? t("error.unavailable") : loading}
      </CardPage>
    );
  }
  if (showsNewTable()) return <NewTableForm lobby={name} lobbySettings={settings} />;
  if (showsNewParty()) return <NewPartyForm lobby={name} lobbySettings={settings} />;

  const open = { ...lobby, name };
  const hosted = settings && { ...open, settings };
  if (hosted && view === "challenges" && showsForm()) return <NewChallengePage lobby={hosted} />;

  function content() {
    if (!hosted || !view) return <LobbyPage lobby={open} atDoor={atDoor} />;
    if (view === "league") return <LeaguePage lobby={open} />;
    if (view === "daily") return <DailyBoardPage lobby={open} />;
    if (view === "challenges") return <ChallengesPage lobby={hosted} />;
    if (isOwn(lobby)) return <OwnersPages lobby={hosted} view={view} />;
    const why = t(invitation === "spent" ? "lobby.link_expired" : "lobby.not_owner");
    return <div class="card">{invitation === "pending" || !you ? loading : <p>{why}</p>}</div>;
  }

  return (
    <LobbyFrame lobby={open} view={settings ? view : ""}>
      {invitation === "taken" && !person.name && (
        <Card heading={t("key.first")}>
          <RealNameForm />
        </Card>
      )}
      {isOwn(lobby) && <NewOwnersKey />}
      {content()}
    </LobbyFrame>
  );
}
