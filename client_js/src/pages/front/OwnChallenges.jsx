/** @import { ListedChallenge } from "../../client/protocol.js" */
/** @import { Failure } from "../../ui/actions.jsx" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { lobbyPath } from "../../client/links.js";
import { ChallengeList } from "../../parts/challenge/ChallengeList.jsx";
import { isNews, noteSeen } from "../../parts/challenge/own_challenges.js";
import { Whose } from "../../parts/person/Whose.jsx";
import { useAction } from "../../ui/actions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/cards.jsx";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";
import { UndoToast } from "../../ui/UndoToast.jsx";
import "./OwnChallenges.css";

/** More would push the box off a phone's screen. */
const FIRST_ROWS = 3;

/** @param {ListedChallenge} challenge Homework, then the others to play, then results. */
const urgency = ({ waits, is_homework }) => (waits ? 1 + Number(is_homework) : 0);

/** @param {ListedChallenge} challenge A teacher wants to see who has done their homework. */
function pathOf({ code, lobby, is_homework, closed, waits, state }) {
  const isSetByThem = is_homework && !closed && !waits && state === "not_begun";
  return lobby && isSetByThem ? lobbyPath(lobby, "host") : `c/${code}`;
}

/** @param {ListedChallenge} challenge A maker who hasn't played gets no results page to note it. */
function noteOpened({ code, unseen, state }) {
  if (unseen && state !== "finished") noteSeen(code);
}

/** @param {{challenges: ListedChallenge[], onDismiss: (code: string) => void}} props */
function News({ challenges, onDismiss }) {
  const [showsAll, setShowsAll] = useState(false);
  const sorted = [...challenges].sort((one, other) => urgency(other) - urgency(one));
  const shown = showsAll ? sorted : sorted.slice(0, FIRST_ROWS);
  const heading = t("own_challenges.news");
  return (
    <section class="card challenge-news" aria-label={heading}>
      <h2>
        <Whose />
        {heading}
      </h2>
      <ChallengeList challenges={shown} pathOf={pathOf} onOpen={noteOpened} onDismiss={onDismiss} />
      {shown.length < sorted.length && (
        <Button
          label={t("own_challenges.all", { count: sorted.length })}
          look="quiet"
          onClick={() => setShowsAll(true)}
        />
      )}
    </section>
  );
}

/**
 * A person's challenges: either those that wait or have `news`, or the rest.
 * @param {{challenges: ListedChallenge[], news?: boolean, onChange: () => void}} props
 */
export function OwnChallenges({ challenges, news = false, onChange }) {
  const [dismissed, setDismissed] = useState("");
  const { run, problem } = useAction(change, { overlaps: true });
  const rows = challenges.filter((challenge) => isNews(challenge) === news);

  /** @type {(method: "PUT" | "DELETE", code: string) => Promise<Failure>} */
  async function change(method, code) {
    const { refusal } = await api(`${method} /api/me/challenges/{code}`, { code });
    setDismissed(method === "DELETE" && !refusal ? code : "");
    onChange();
    return refusal;
  }

  /** @param {string} code Results count as seen, and their challenge moves to the recent ones. */
  function dismiss(code) {
    const hasOnlyResults = news && rows.some((row) => row.code === code && !row.waits);
    run(hasOnlyResults ? "PUT" : "DELETE", code);
  }

  return (
    <>
      {rows.length > 0 &&
        (news ? (
          <News challenges={rows} onDismiss={dismiss} />
        ) : (
          <Fold heading={t("own_challenges.recent")}>
            <ChallengeList challenges={rows} pathOf={pathOf} onDismiss={dismiss} />
          </Fold>
        ))}
      <Problem text={problem} />
      {dismissed && (
        <UndoToast
          done={dismissed}
          text={t("own_challenges.dismissed")}
          onUndo={() => run("PUT", dismissed)}
          onDismiss={() => setDismissed("")}
        />
      )}
    </>
  );
}
