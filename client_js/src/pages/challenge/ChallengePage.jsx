/** @import { Reply } from "../../client/api.js" */
/** @import { Challenge, OwnGo } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { lobbyCodeIn } from "../../client/codes.js";
import { CHALLENGE } from "../../client/protocol.js";
import { MissingPage } from "../../parts/frame/no_game.jsx";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { DoorPage } from "../../parts/lobby/DoorPage.jsx";
import { NoEntryPage } from "../../parts/lobby/NoEntryPage.jsx";
import { dropCodeFromAddress, useEntry } from "../../parts/lobby/use_entry.js";
import { WaitingAtDoor } from "../../parts/lobby/WaitingAtDoor.jsx";
import { Status } from "../../parts/party/Status.jsx";
import { useWho } from "../../parts/person/use_who.js";
import { WhoIsPlaying } from "../../parts/person/WhoIsPlaying.jsx";
import { LinkButton } from "../../ui/Button.jsx";
import { Awaited, isTemporary, useApi, useLoaded, useRetries } from "../../ui/loading.jsx";
import { useAddress } from "../../ui/navigation.js";
import { t } from "../../ui/text/translate.js";
import { CardHint } from "./CardHint.jsx";
import { ChallengeGo, titleOf } from "./ChallengeGo.jsx";
import { Results } from "./Results.jsx";

/** @param {{code: string}} props It is empty if the address has something that can't be a code. */
export function ChallengePage({ code }) {
  const who = useWho();
  useAddress(code ? `c/${code}` : null);
  // It outlasts a change of player, so that the next child on a tablet gets in by the same link.
  const invitedTo = useRef(/** @type {string | null} */ (null));
  if (!code) return <MissingPage />;
  if (who.isAsking) {
    return (
      <Page title={t("challenge_row.challenge")}>
        <WhoIsPlaying onClose={who.close} />
      </Page>
    );
  }
  const visit = { code, invitedTo, person: who.person };
  const onHandOver = who.isShared ? who.ask : undefined;
  return <Visit key={who.person.secret} {...visit} onHandOver={onHandOver} />;
}

/** @type {(code: string) => Promise<Reply<{challenge: Challenge, own: OwnGo}>>} */
async function loadVisit(code) {
  const [challenge, own] = await Promise.all([
    api("GET /api/challenges/{code}", { code }),
    api("GET /api/challenges/{code}/own", { code }),
  ]);
  if (challenge.refusal) return challenge;
  return own.refusal ? own : { answer: { challenge: challenge.answer, own: own.answer } };
}

/**
 * The lobby whose code is in the address. A private lobby's challenge doesn't name it to a stranger.
 * @param {boolean} isRefused
 */
function useLobbyInLink(isRefused) {
  const code = lobbyCodeIn(location.hash);
  const { answer, refusal, retry } = useApi(
    "GET /api/codes/{code}",
    isRefused && code ? { code } : null,
  );
  useRetries(isTemporary(refusal) && refusal, retry);
  const name = answer?.kind === "lobby" ? answer.name : null;
  const wrong = { code: /** @type {const} */ ("not_allowed"), message: "", reason: "wrong_code" };
  const problem = isTemporary(refusal) ? refusal : !name && (answer || refusal) ? wrong : null;
  return { code, name, problem };
}

/**
 * Lets one person in, and shows them their go, the results, or why there is neither.
 * @param {{code: string, invitedTo: {current: string | null}, person: LocalPerson,
 *   onHandOver?: () => void}} props
 */
function Visit({ code, invitedTo, person, onHandOver }) {
  const { answer, refusal, retry } = useLoaded(code, () => loadVisit(code));
  useRetries(isTemporary(refusal) && refusal, retry);
  const { challenge, own } = answer ?? {};
  const isRefused = refusal?.code === "not_allowed";
  const link = useLobbyInLink(isRefused);
  if (link.code) invitedTo.current = challenge?.lobby ?? link.name;
  const isMissing = refusal?.code === "not_found";
  const hasNoLobby = isMissing || challenge?.lobby === null;
  useLayoutEffect(() => void (hasNoLobby && link.code && dropCodeFromAddress()));

  const isNewcomer = own?.state === "not_begun" && !challenge?.closed;
  const lobbyName = invitedTo.current ?? (isNewcomer ? challenge?.lobby : null) ?? null;
  const entry = useEntry(lobbyName, person, isNewcomer || isRefused);
  const { lobby, door, codeRefusal } = entry;
  const { standing, you } = lobby;
  // It is asked for again only once for each lobby, since the code may have been another lobby's.
  const [triedAsMemberOf, setTriedAsMemberOf] = useState(/** @type {string | null} */ (null));
  const belongs = standing === "member" || standing === "owner";
  const isLetIn = isRefused && belongs && triedAsMemberOf !== lobby.name;
  useEffect(() => {
    if (!isLetIn) return;
    setTriedAsMemberOf(lobby.name);
    retry();
  }, [isLetIn]);

  if (isMissing) return <MissingPage />;
  if (door.isShown && lobbyName) {
    return <DoorPage lobby={lobbyName} code={door.code} stays onGuest={door.comeAsGuest} />;
  }
  if (you && standing === "waiting" && (isRefused || isNewcomer)) {
    return (
      <NoEntryPage closed={{ reason: "locked" }}>
        <WaitingAtDoor you={you} told={entry.name} onName={entry.setName} />
      </NoEntryPage>
    );
  }
  const isJoining = Boolean(link.code || lobbyName) && !belongs && !lobby.closed;
  const isOnWayIn = isLetIn || (isJoining && !link.problem && !codeRefusal);
  const barrier = standing === "banned" ? { reason: "banned" } : isRefused && !isOnWayIn && refusal;
  if (barrier) {
    // A stranger isn't told whether the lobby is a class, so anyone may be a child with a card.
    return (
      <NoEntryPage closed={barrier} codeRefusal={link.problem ?? codeRefusal}>
        {barrier.reason === "private" && <CardHint />}
      </NoEntryPage>
    );
  }
  if (!challenge || !own || (isNewcomer && door.holds)) {
    return (
      <CardPage title={t("challenge_row.challenge")} role="status">
        <Awaited refusal={isRefused ? null : refusal} retry={retry} />
      </CardPage>
    );
  }
  if (own.state === "finished" || (own.state === "not_begun" && challenge.closed)) {
    return (
      <Page title={titleOf(challenge)}>
        <Results code={code} onHandOver={onHandOver} />
      </Page>
    );
  }
  if (isNewcomer && challenge.begun >= CHALLENGE.mostPlayers) {
    const detail = t("go.full.why", { most: CHALLENGE.mostPlayers });
    return (
      <CardPage title={titleOf(challenge)}>
        <Status emoji="👥" heading={t("go.full")} detail={detail} />
        <LinkButton to="daily" label={t("daily.play_today")} look="primary" />
      </CardPage>
    );
  }
  const asksName = !challenge.lobby || lobby.settings?.names === "typed";
  return <ChallengeGo {...{ challenge, own, asksName, onHandOver }} onChanged={retry} />;
}
