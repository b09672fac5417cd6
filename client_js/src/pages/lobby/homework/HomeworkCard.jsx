// The desk's card for homework: what is set, and who has done it.
/** @import { ListedChallenge, MemberGo } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { ChallengeList } from "../../../parts/challenge/ChallengeList.jsx";
import { CloseEarly } from "../../../parts/challenge/CloseEarly.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { usePolled } from "../../../ui/loading.jsx";
import { numberList, t } from "../../../ui/text/translate.js";
import { formPath } from "../challenges/NewChallengePage.jsx";
import { useChallenges } from "../challenges/use_challenges.js";
import { Labelled, LabelSwitch } from "../labels.jsx";
import "./HomeworkCard.css";

/** A go that was begun in time can be finished after the closing, so even that is asked again. */
const REGISTER_EVERY_MS = 10_000;
const GROUPS = /** @type {const} */ (["finished", "late", "begun", "not_begun"]);

/** @param {MemberGo} member */
const groupOf = ({ state, is_late }) => (is_late ? "late" : state);

/** @param {{code: string, revision: number}} props */
function Register({ code, revision }) {
  const goes = usePolled(code, () => api("GET /api/challenges/{code}/members", { code }), {
    version: revision,
    pause: () => REGISTER_EVERY_MS,
  });
  if (!goes) return <p class="soft">{t("connection.loading")}</p>;

  /** @param {(typeof GROUPS)[number]} group */
  function listOf(group) {
    const members = goes?.members.filter((member) => groupOf(member) === group) ?? [];
    if (members.length === 0 && group !== "finished") return null;
    const heading = t(`homework.${group}`, { number: members.length });
    return (
      <div key={group} class="stack">
        <h3>{heading}</h3>
        {members.length > 0 && (
          <ul class="labelled-tiles homework-pupils" data-group={group} aria-label={heading}>
            {members.map((member) => (
              <li key={member.player}>
                <Labelled person={member} />
              </li>
            ))}
          </ul>
        )}
      </div>
    );
  }

  return (
    <div class="stack">
      <LabelSwitch />
      {GROUPS.map(listOf)}
    </div>
  );
}

/**
 * The names are folded away until they are asked for, since the desk is often on the projector.
 * @param {{lobby: HostedLobby, homework: ListedChallenge}} props
 */
function Details({ lobby, homework }) {
  const { code, closed, practise } = homework;
  const [isShown, setShown] = useState(false);
  return (
    <div class="homework-details">
      {practise.length > 0 && (
        <small class="soft">{t("challenge_row.practise", { totals: numberList(practise) })}</small>
      )}
      <details onToggle={(event) => setShown(event.currentTarget.open)}>
        <summary>{t("homework.who")}</summary>
        {isShown && <Register code={code} revision={lobby.revision} />}
      </details>
      <div class="button-row">
        <LinkButton to={formPath(lobby.name, code)} label={t("homework.again")} look="quiet" />
        {!closed && <CloseEarly code={code} isHomework />}
      </div>
    </div>
  );
}

/** @param {{lobby: HostedLobby}} props */
export function HomeworkCard({ lobby }) {
  const homework = useChallenges(lobby)?.filter(({ is_homework }) => is_homework) ?? [];
  // The last one to close stays in view, since that is when a teacher looks at who has done it.
  const inView = homework.filter(({ closed }) => !closed).length + 1;
  /** @param {ListedChallenge} each */
  const details = (each) => <Details lobby={lobby} homework={each} />;
  return (
    <Card heading={t("lobby.homework")}>
      {homework.length === 0 && <p class="soft">{t("homework.about")}</p>}
      <div class="button-row">
        <LinkButton to={formPath(lobby.name)} emoji="🎒" label={t("new_challenge.homework")} />
        <LinkButton
          to={lobbyPath(lobby.name, "progress")}
          emoji="📈"
          label={t("homework.from_grid")}
        />
      </div>
      <ChallengeList challenges={homework.slice(0, inView)} beneath={details} />
      {homework.length > inView && (
        <details>
          <summary>{t("homework.earlier")}</summary>
          <ChallengeList challenges={homework.slice(inView)} beneath={details} />
        </details>
      )}
    </Card>
  );
}
