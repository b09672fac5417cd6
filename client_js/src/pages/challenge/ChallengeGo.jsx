/** @import { Challenge, OwnGo, Refusal } from "../../client/protocol.js" */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { withDefaults } from "../../client/game/rules.js";
import { DEVICES, lobbyPath, ME_PATH } from "../../client/links.js";
import { DEFAULT_TITLE } from "../../client/protocol.js";
import { noteCommitment } from "../../client/storage/dice.js";
import { usePeople } from "../../client/storage/people.js";
import { CloseEarly } from "../../parts/challenge/CloseEarly.jsx";
import { YourSeat } from "../../parts/invite/link.jsx";
import { useHostsHelp } from "../../parts/party/use_hosts_help.js";
import { adoptName, getReady, whyKeptOut } from "../../parts/person/admission.js";
import { LinkButton } from "../../ui/Button.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { Form } from "../../ui/forms.jsx";
import { Link } from "../../ui/Link.jsx";
import { isTemporary } from "../../ui/loading.jsx";
import { NameField, offeredName } from "../../ui/NameForm.jsx";
import { rulesSummary } from "../../ui/text/house_rules.js";
import { isNameless, isolated } from "../../ui/text/names.js";
import { refusalText } from "../../ui/text/refusals.js";
import { dayAndTime, numberList, t } from "../../ui/text/translate.js";
import { CardHint } from "./CardHint.jsx";
import { ChallengeFlag } from "./ChallengeFlag.jsx";
import { ChallengeInvite, useInvitation } from "./ChallengeInvite.jsx";
import { GoPage } from "./GoPage.jsx";
import { Results } from "./Results.jsx";
import { Series, Standings } from "./Standings.jsx";
import { useGo } from "./use_go.js";
import "./ChallengeGo.css";

/** @param {Challenge} challenge */
export const titleOf = ({ title, is_homework }) =>
  title === DEFAULT_TITLE ? t(`challenge_row.${is_homework ? "homework" : "challenge"}`) : title;

/** @type {(challenge: Challenge, player: string) => string} */
function welcomeText({ is_homework, maker, maker_name }, player) {
  if (maker === player) return t("challenge_row.own");
  if (is_homework) return t("go.homework");
  const isNamed = maker_name && !isNameless(maker_name);
  return isNamed ? t("go.from", { name: isolated(maker_name) }) : t("go.from_someone");
}

/** @param {Challenge} challenge The challenger's score, or failing that the leader's. */
function targetText({ maker, players, is_homework, closes_at }) {
  const challenger = is_homework ? undefined : players.find(({ player }) => player === maker);
  if (challenger) return t("go.their_total", { total: challenger.total });
  if (players.length) return t("go.best_total", { total: players[0].total });
  return t("challenge_row.until", { time: dayAndTime(closes_at) });
}

/** @param {{challenge: Challenge}} props Each fact has a picture, for those who can't yet read. */
function Facts({ challenge: { rules, practise, closes_at, closed, finished } }) {
  const facts = [
    ["⏳", t(closed ? "go.closed_at" : "go.closes_at", { time: dayAndTime(closes_at) })],
    [
      "🎲",
      practise.length ? t("go.picked", { totals: numberList(practise) }) : t("new_challenge.about"),
    ],
    ["📏", rulesSummary({ rules: withDefaults(rules) })],
    ...(finished ? [["👥", t("challenge_row.finished", { count: finished })]] : []),
  ];
  return (
    <ul class="challenge-facts">
      {facts.map(([picture, text]) => (
        <li key={picture}>
          <Emoji of={picture} /> {text}
        </li>
      ))}
    </ul>
  );
}

/**
 * A go at a challenge that this person may begin, or has begun. `onChanged` loads it again.
 * @param {{challenge: Challenge, own: OwnGo, asksName: boolean, onChanged: () => void,
 *   onHandOver?: () => void}} props
 */
export function ChallengeGo({ challenge, own, asksName, onChanged, onHandOver }) {
  const { code, rules, lobby, practise } = challenge;
  const { current: person } = usePeople();
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  // The field stays while the first roll gives them the name.
  const [wasNameless] = useState(!person.name);

  async function begin() {
    const name = typed?.trim() || undefined;
    const notReady = (await whyKeptOut(person, lobby)) ?? (await getReady(person, name));
    if (notReady) return { refusal: notReady };
    // They may have rolled without a look at the offer, so it names this go and not the person.
    const offered = asksName ? offeredName() : undefined;
    const body = { name: name || person.name || offered, paced: true };
    const reply = await api("POST /api/challenges/{code}/goes", { code, body });
    // It has closed, filled or been barred since the page was opened, and each has its own page.
    const { refusal } = reply;
    if (refusal && !isTemporary(refusal) && refusal.code !== "bad_message") onChanged();
    return reply;
  }
  /** @param {Refusal} refusal */
  const explain = (refusal) => refusalText(refusal, "name");
  const go = useGo({ code: own.code, rules, begin, explain });
  const { seated } = go;

  // The dice check can then say that the dice were fixed before the first roll.
  useLayoutEffect(() => void (own.state === "not_begun" && noteCommitment(challenge)), []);
  useHostsHelp(challenge.is_homework || challenge.helper !== "off" ? challenge.helper : undefined);
  useLayoutEffect(() => void adoptName(person.secret, seated?.me), [seated?.me.name]);
  // From now on it waits on their front page, even if they leave without a roll. A class's
  // homework is on its pupils' already.
  const isOwnHomework = challenge.is_homework && person.roster === lobby;
  const isToList = Boolean(person.player) && own.state === "not_begun" && !isOwnHomework;
  useEffect(() => void (isToList && api("PUT /api/me/challenges/{code}", { code })), [isToList]);

  const isLate = challenge.closed || (seated !== null && seated.now() >= challenge.closes_at);
  const target = go.isBegun && challenge.players[0];
  const note = target ? t("go.to_beat", { total: target.total }) : targetText(challenge);
  const isMaker = challenge.maker === own.player;
  // A public class lets a child play without their card, but the go would then be a guest's.
  const mayLackCard = challenge.is_homework && !own.may_close && person.roster !== lobby;
  const title = titleOf(challenge);
  const invitation = useInvitation(challenge);
  const welcome = welcomeText(challenge, own.player);
  const { number } = challenge;
  const heading = number > 1 ? `${welcome} · ${t("challenge_row.number", { number })}` : welcome;

  /** @param {() => void} roll */
  const details = (roll) => (
    <Form class="card" onSubmit={roll}>
      {mayLackCard && <CardHint />}
      {asksName && wasNameless && <NameField value={typed ?? offeredName()} onChange={setTyped} />}
      <Facts challenge={challenge} />
      {wasNameless && !isMaker && !challenge.is_homework && (
        <YourSeat path={`c/${code}`} label={t("go.sign_in")} />
      )}
    </Form>
  );
  return (
    <GoPage
      go={go}
      title={title}
      note={isLate ? t("go.late") : note}
      field={{ size: challenge.finished, best: challenge.players }}
      promise={
        practise.length ? t("challenge_row.practise", { totals: numberList(practise) }) : undefined
      }
      welcome={{ heading, details }}
      speaksHelp={challenge.spoken}
      onLost={onChanged}
      ending={(_, isNews) => <Results code={code} isNews={isNews} onHandOver={onHandOver} />}
    >
      {go.isBegun && (
        <div class="card">
          <Facts challenge={challenge} />
          <p class="soft">
            {t("go.resume")} {person.roster && t("go.resume.card")}
          </p>
          {!person.roster && (
            <Link to={ME_PATH + DEVICES} class="your-seat">
              {t("go.resume.key")}
            </Link>
          )}
        </div>
      )}
      {!go.isBegun && challenge.previous && <Series challenge={challenge} own={own} />}
      {/* Whoever made it may never play, and comes to see how the others did. */}
      {isMaker && !go.isBegun && challenge.players.length > 0 && (
        <Standings challenge={challenge} own={own} />
      )}
      {invitation && (isMaker || invitation.admits) && !isLate && (
        <ChallengeInvite invitation={invitation} code={code} title={title} />
      )}
      {own.may_close && !go.isBegun && !isLate && (
        <CloseEarly code={code} isHomework={challenge.is_homework} onClosed={onChanged} />
      )}
      {lobby && (
        <LinkButton to={lobbyPath(lobby, "challenges")} label={t("go.lobby")} look="quiet" />
      )}
      {!go.isBegun && <ChallengeFlag challenge={challenge} own={own} />}
    </GoPage>
  );
}
