/** @import { ListedChallenge } from "../../client/protocol.js" */
/** @import { ComponentChildren } from "preact" */

import { DEFAULT_TITLE } from "../../client/protocol.js";
import { usePeople } from "../../client/storage/people.js";
import { Emoji } from "../../ui/Emoji.jsx";
import { IconButton } from "../../ui/Icon.jsx";
import { Link } from "../../ui/Link.jsx";
import { isolated } from "../../ui/text/names.js";
import { dayAndTime, t } from "../../ui/text/translate.js";
import { isNameless } from "../party/nameless.js";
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

/** @param {ListedChallenge} challenge */
function actionText({ waits, state, finished }) {
  if (waits) return t(state === "begun" ? "challenge_row.resume" : "challenge_row.play");
  return t(finished && state === "finished" ? "recent.result" : "challenge_row.open");
}

/** @param {ListedChallenge} challenge For those who can't yet read the words beside it. */
function pictureOf({ is_homework, waits, unseen, state }) {
  if (unseen && !waits) return "🏅";
  if (is_homework) return state === "finished" ? "✅" : "🎒";
  return "🏆";
}

/**
 * @typedef {object} RowProps
 * @property {(code: string) => void} [onDismiss] Gives each row a button that takes it off the list.
 * @property {(challenge: ListedChallenge) => void} [onOpen] Is told when a row is followed.
 * @property {(challenge: ListedChallenge) => string} [pathOf] By default, the challenge's page.
 * @property {(challenge: ListedChallenge) => ComponentChildren} [beneath] Goes under a row.
 */

/** @param {RowProps & {challenge: ListedChallenge}} props */
function ChallengeRow({ challenge, onDismiss, onOpen, pathOf, beneath }) {
  const { code, number, closed, closes_at, finished, unseen = 0 } = challenge;
  const kind = kindText(challenge, usePeople().current.player);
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
      <Link to={pathOf?.(challenge) ?? `c/${code}`} onClickCapture={() => onOpen?.(challenge)}>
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
      {onDismiss && (
        <IconButton
          shape="close"
          label={t("challenge_row.dismiss", { title })}
          onClick={() => onDismiss(code)}
        />
      )}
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
