// The cards that list a lobby's open challenges on its page.
/** @import { ListedChallenge } from "../../../client/protocol.js" */
import { lobbyPath } from "../../../client/links.js";
import { ChallengeList } from "../../../parts/challenge/ChallengeList.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { t } from "../../../ui/text/translate.js";
import "./open_challenges.css";

const MOST_SHOWN = 4;

/**
 * Large, for a child who can't read yet. It belongs under who is playing, since each child has one
 * go and a tablet may be shared.
 * @param {{challenges?: ListedChallenge[]}} props
 */
export function OpenHomework({ challenges = [] }) {
  const open = challenges.filter(({ closed, is_homework }) => !closed && is_homework);
  if (open.length === 0) return null;
  return (
    <Card heading={t("lobby.homework")} class="open-homework">
      <ChallengeList challenges={open} />
    </Card>
  );
}

/** @param {{name: string, challenges?: ListedChallenge[]}} props `name` is the lobby's. */
export function OpenChallenges({ name, challenges = [] }) {
  const open = challenges.filter(({ closed, is_homework }) => !closed && !is_homework);
  if (open.length === 0) return null;
  return (
    <Card heading={t("lobby.challenges.open")}>
      <ChallengeList challenges={open.slice(0, MOST_SHOWN)} />
      {open.length > MOST_SHOWN && (
        <LinkButton to={lobbyPath(name, "challenges")} label={t("lobby.challenges.all")} />
      )}
    </Card>
  );
}
