/** @import { ChallengeCard, ListedChallenge } from "../../client/protocol.js" */
/** @import { ComponentChildren } from "preact" */

import { DEFAULT_TITLE } from "../../client/protocol.js";
import { usePeople } from "../../client/storage/people.js";
import { Emoji } from "../../ui/Emoji.jsx";
import { Link } from "../../ui/Link.jsx";
import { isNameless, isolated } from "../../ui/text/names.js";
import { dayAndTime, t } from "../../ui/text/translate.js";
import { useFlaggable } from "../flag/flaggable.js";
import "../lists/LinkRow.css";
import "./ChallengeList.css";

/** @type {(challenge: ListedChallenge, player?: string) => string} */
export function kindText({ is_homework, maker, maker_name }, player) {
  if (is_homework) return t("challenge_row.homework");
  if (maker === player) return t("challenge_row.own");
  return maker_name && !isNameless(maker_name)
    ? t("challenge_row.from", { name: isolated(maker_name) })
    : t("challenge_row.challenge");
}

/** @param {ChallengeCard} challenge What can be reported of it, besides its standings. */
export const withMaker = ({ code, title, maker, maker_name }) => ({
  code,
  title,
  host: maker,
  seats: [{ player: maker, name: maker_name }],
});

/** @param {ListedChallenge} challenge */
function actionText({ waits, state, closed, finished }) {
  if (waits) return t(state === "begun" ? "challenge_row.resume" : "challenge_row.play");
  return t(closed || (finished && state === "finished") ? "recent.result" : "challenge_row.open");
}

/** @param {ListedChallenge} challenge For those who can't yet read the words beside it. */
function pictureOf({ is_homework, waits, unseen, state }) {
  if (unseen && !waits) return "🏅";
  if (is_homework) return state === "finished" ? "✅" : "🎒";
  return "🏆";
}

/** @typedef {{beneath?: (challenge: ListedChallenge) => ComponentChildren}} RowProps */

/** @param {RowProps & {challenge: ListedChallenge}} props */
function ChallengeRow({ challenge, beneath }) {
  const { code, number, closed, closes_at, finished, unseen = 0 } = challenge;
  const kind = kindText(challenge, usePeople().current.player);
  useFlaggable([withMaker(challenge)]);
  const hasTitle = challenge.title !== DEFAULT_TITLE;
  const title = hasTitle ? challenge.title : kind;
  const facts = [
    hasTitle && kind,
    number > 1 && t("challenge_row.number", { number }),
    closed ? t("challenge_row.closed") : t("challenge_row.until", { time: dayAndTime(closes_at) }),
    finished > 0 && !unseen && t("challenge_row.finished", { count: finished }),
  ];
  return (
    <li class="link-row challenge-row">
      <Link to={`c/${code}`}>
        <span class="challenge-picture">
          <Emoji of={pictureOf(challenge)} />
        </span>
        <span class="about">
          <b>
            <bdi>{title}</bdi>
          </b>
          {unseen > 0 && <mark>{t("challenge_row.unseen", { count: unseen })}</mark>}
          <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
        </span>
        <span class="button">
          <span>{actionText(challenge)}</span>
        </span>
      </Link>
      {beneath && <div class="beneath-row">{beneath(challenge)}</div>}
    </li>
  );
}

/** @param {RowProps & {challenges: ListedChallenge[]}} props The rows, for a card to hold. */
export const ChallengeList = ({ challenges, ...row }) =>
  challenges.length > 0 && (
    <ul class="challenge-rows">
      {challenges.map((challenge) => (
        <ChallengeRow key={challenge.code} challenge={challenge} {...row} />
      ))}
    </ul>
  );
