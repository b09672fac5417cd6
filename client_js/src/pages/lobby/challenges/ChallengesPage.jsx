/** @import { ListedChallenge } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */

import { sharedUrl } from "../../../client/site.js";
import { ChallengeList } from "../../../parts/challenge/ChallengeList.jsx";
import { invitationTo } from "../../../parts/challenge/invitation.js";
import { useMayHost } from "../../../parts/hosting/use_may_host.js";
import { LinkField, OnlyHere } from "../../../parts/invite/link.jsx";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { LinkButton } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { t } from "../../../ui/text/translate.js";
import { useIsClass } from "../use_is_class.js";
import { formPath, justMade, mayMake } from "./NewChallengePage.jsx";
import { useChallenges } from "./use_challenges.js";

/** @param {{lobby: HostedLobby, isClass: boolean, challenge: ListedChallenge}} props */
function ChallengeLink({ lobby: { settings, code }, isClass, challenge }) {
  const { path, note } = invitationTo(challenge, { isPrivate: !settings.public, isClass, code });
  return (
    <details open={challenge.code === justMade()}>
      <summary>{t("lobby.challenges.share")}</summary>
      <div class="stack">
        <LinkField label={t("invite.link")} link={sharedUrl(path)} title={challenge.title} />
        {note && <small class="soft">{note}</small>}
        <OnlyHere />
      </div>
    </details>
  );
}

/** @param {{lobby: HostedLobby}} props */
export function ChallengesPage({ lobby }) {
  const challenges = useChallenges(lobby);
  const isClass = useIsClass(lobby);
  const mayHost = useMayHost(!isOwn(lobby));
  if (!challenges) return <p class="card soft">{t("connection.loading")}</p>;
  const open = challenges
    .filter(({ closed }) => !closed)
    .sort((a, b) => Number(b.is_homework) - Number(a.is_homework));
  const closed = challenges.filter((challenge) => challenge.closed);
  const isMaker = mayMake(lobby, isClass);
  const makes = isClass && isOwn(lobby) ? "new_challenge.homework" : "new_challenge.heading";

  /** @param {ListedChallenge} challenge */
  const link = (challenge) => (
    <ChallengeLink lobby={lobby} isClass={isClass !== false} challenge={challenge} />
  );

  return (
    <>
      <Card heading={t("lobby.challenges.open")} class="board">
        {open.length === 0 && <p class="soft">{t("lobby.challenges.none")}</p>}
        <ChallengeList challenges={open} beneath={isMaker ? link : undefined} />
        {isMaker && mayHost && (
          <LinkButton
            to={formPath(lobby.name)}
            label={t(makes)}
            look={open.length ? "" : "primary large"}
          />
        )}
      </Card>
      {closed.length > 0 && (
        <Card heading={t("lobby.challenges.closed")}>
          <ChallengeList challenges={closed} />
        </Card>
      )}
    </>
  );
}
