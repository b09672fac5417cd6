/** @import { Challenge } from "../../client/protocol.js" */
/** @import { Invitation } from "../../parts/challenge/invitation.js" */
import { invitationTo } from "../../parts/challenge/invitation.js";
import { Invite } from "../../parts/invite/Invite.jsx";
import { useApi } from "../../ui/loading.jsx";
import { t } from "../../ui/text/translate.js";

/**
 * The reader's invitation to a challenge. It is null until its lobby has answered, and for homework.
 * @param {Challenge} [challenge]
 */
export function useInvitation(challenge) {
  const lobby = challenge?.lobby && !challenge.is_homework ? { name: challenge.lobby } : null;
  const sign = useApi("GET /api/lobbies/{name}/door", lobby, { retries: true }).answer;
  const needsCode = sign?.private && sign.standing === "owner";
  const owned = useApi("GET /api/lobbies/{name}", needsCode ? lobby : null, {
    retries: true,
  }).answer;
  if (!challenge || challenge.is_homework || (lobby && !sign) || (needsCode && !owned)) return null;
  return invitationTo(challenge, {
    isPrivate: Boolean(sign?.private),
    isClass: Boolean(sign?.has_pupils) || owned?.settings?.purpose === "class",
    code: owned && "code" in owned ? owned.code : null,
  });
}

/**
 * Beside a link that lets newcomers in, the challenge's own code is left out, since it would not.
 * @param {{invitation: Invitation, code: string, title: string}} props
 */
export const ChallengeInvite = ({ invitation: { path, admits, note }, code, ...invite }) => (
  <Invite path={path} code={admits ? null : code} codeLabel={t("new_challenge.code")} {...invite}>
    {note && <p class="soft">{note}</p>}
  </Invite>
);
