/** @import { Challenge } from "../../client/protocol.js" */
/** @import { Invitation } from "../../parts/challenge/invitation.js" */
/** @import { Known } from "./use_results.js" */

import { api } from "../../client/api.js";
import { withDefaults } from "../../client/game/rules.js";
import { keepPerson } from "../../client/keeping.js";
import { lobbyPath } from "../../client/links.js";
import { DEFAULT_TITLE } from "../../client/protocol.js";
import { publicUrl, sharedUrl } from "../../client/site.js";
import { usePeople } from "../../client/storage/people.js";
import { CloseEarly } from "../../parts/challenge/CloseEarly.jsx";
import { checkPartyDice } from "../../parts/dice_check/check_party.js";
import { DiceCheck } from "../../parts/dice_check/DiceCheck.jsx";
import { ActionButton } from "../../ui/actions.jsx";
import { Button, LinkButton } from "../../ui/Button.jsx";
import { Notice } from "../../ui/cards.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { NameForm } from "../../ui/NameForm.jsx";
import { go as goTo, navigateAfter } from "../../ui/navigation.js";
import { isNameless, isolated, shownName } from "../../ui/text/names.js";
import { dayAndTime, numberList, richList, t } from "../../ui/text/translate.js";
import { useLasting } from "../../ui/timers.js";
import { ChallengeFlag } from "./ChallengeFlag.jsx";
import { ChallengeInvite, useInvitation } from "./ChallengeInvite.jsx";
import { GoReplay, useWatching } from "./GoReplay.jsx";
import { GoReview } from "./GoReview.jsx";
import { Hero } from "./Hero.jsx";
import { Parting } from "./Parting.jsx";
import { Share } from "./Share.jsx";
import { Series, Standings } from "./Standings.jsx";
import { shareText } from "./share_text.js";
import { isUncounted, useResults } from "./use_results.js";

/** A shorter wait passes without a word, which would only flash by. */
const NOTICED_WAIT_MS = 1000;
const MOST_WINNERS_NAMED = 3;

/** @typedef {{isNews?: boolean, onHandOver?: () => void}} Arrival */

/**
 * A challenge for someone who has finished, or for anyone once it has closed.
 * It `isNews` if this page saw the go in play. A shared device has `onHandOver`.
 * @param {Arrival & {code: string}} props
 */
export function Results({ code, ...arrival }) {
  const { known, refusal, reload } = useResults(code);
  const isSlow = useLasting(!known || isUncounted(known), NOTICED_WAIT_MS);
  const invitation = useInvitation(known?.challenge);
  if (!known) {
    if (!refusal && !isSlow) return null;
    return (
      <div class="card narrow">
        {refusal?.code === "not_found" ? (
          <p role="alert">{t("go.missing")}</p>
        ) : (
          <Awaited refusal={refusal} retry={reload} />
        )}
      </div>
    );
  }
  return (
    <div class="go-outcome">
      <div class="stack">
        <Headline {...known} {...arrival} isPrivate={Boolean(invitation?.note)} />
        {!isUncounted(known) && <Review {...known} />}
      </div>
      <div class="stack">
        {isUncounted(known) ? (
          isSlow && <Notice text={t("results.counting")} />
        ) : (
          <>
            <Places {...known} reload={reload} />
            <Afterwards {...known} invitation={invitation} reload={reload} />
            <ChallengeFlag {...known} />
          </>
        )}
      </div>
    </div>
  );
}

/** @param {Challenge} challenge One that has closed. */
function winnersText({ players }) {
  const names = players
    .filter(({ place }) => place === 1)
    .map(({ name }) => isolated(shownName(name)));
  const count = names.length;
  if (!count) return t("results.nobody");
  if (count > MOST_WINNERS_NAMED) return t("screen.winners", { count });
  return t("result.winners", { count, names: richList(names).join("") });
}

/** @param {Known & Arrival & {isPrivate: boolean}} props */
function Headline({ challenge, own, go, isPrivate, ...arrival }) {
  const { code, title, number, players, closed, closes_at, next, lobby } = challenge;
  const isHomeworkDone = challenge.is_homework && Boolean(go);
  const place = players.find(({ player }) => player === own.player)?.place;
  const standing = place ? { place, size: players.length } : null;
  const isAhead = place === 1 && players[1]?.place > 1;
  const triumph = isAhead ? t(closed ? "party.you_win" : "results.you_lead") : undefined;
  const text =
    go &&
    shareText({
      heading:
        title === DEFAULT_TITLE ? t("share.challenge") : t("share.challenge.titled", { title }),
      rules: withDefaults(challenge.rules),
      go,
      boast: standing !== null && standing.size > 1 && t("party.place_of", standing),
      // A result gets passed on, so it never has the lobby's code.
      link: sharedUrl(`c/${code}`),
    });

  async function again() {
    const opening = api("POST /api/challenges/{code}/next", { code });
    return navigateAfter(opening, (opened) => goTo(`c/${opened.code}`));
  }

  return (
    <Hero
      about={[
        number > 1 && t("daily.number", { number }),
        t(closed ? "go.closed_at" : "go.closes_at", { time: dayAndTime(closes_at) }),
      ]}
      go={go}
      picture={isHomeworkDone ? "✅" : go || players.length ? undefined : "⏳"}
      heading={isHomeworkDone ? t("results.homework_done") : go ? triumph : winnersText(challenge)}
      standing={standing}
      {...arrival}
    >
      {own.is_late && <p>{t("results.late")}</p>}
      {isHomeworkDone && lobby && (
        <LinkButton
          to={lobbyPath(lobby)}
          label={t("results.back")}
          emoji="🏠"
          look="primary large"
        />
      )}
      {next && (
        <LinkButton
          to={`c/${next}`}
          label={t("series.next")}
          emoji="🏆"
          look={isHomeworkDone ? undefined : "primary large"}
        />
      )}
      {text && <Share text={text} isSecondary={isHomeworkDone || Boolean(next)} />}
      {text && isPrivate && <small>{t("results.share.members")}</small>}
      {!next && own.may_repeat && (
        <ActionButton
          label={t("series.again")}
          look={text ? undefined : "primary large"}
          action={again}
        />
      )}
    </Hero>
  );
}

/** @param {Known} props */
function Review({ challenge, own, go }) {
  const { code, players, closed, practise } = challenge;
  const { watch } = useWatching();
  const rules = withDefaults(challenge.rules);
  const rival = players.find(({ player }) => player === own.rival);
  // Every go has the same dice, so the winner's will do for someone who has none.
  const checked = (go && own.code) ?? players[0]?.code;
  if (!checked || challenge.is_homework) return null;
  return (
    <GoReview rules={rules} challenge={challenge}>
      {rival && <Parting own={own} rival={rival} rules={rules} onWatch={watch} />}
      <DiceCheck
        room={{ ...challenge, code: checked, salt: "" }}
        challenge={code}
        history="GET /api/parties/{code}/history"
        check={(updates, witness) => checkPartyDice(updates, witness, 0, challenge)}
        rollsSeen={new Map()}
        note={practise.length ? t("results.picked", { totals: numberList(practise) }) : ""}
      >
        <p>{t("results.verify")}</p>
        <code translate={false}>shutbox verify {publicUrl(`p/${checked}`)}</code>
        {!closed && <p class="notice">{t("results.verify.secret")}</p>}
      </DiceCheck>
    </GoReview>
  );
}

/** @param {Known & {reload: () => void}} props */
function Places({ challenge, own, reload }) {
  const { code, players } = challenge;
  const { watch } = useWatching();
  const { current: person } = usePeople();
  const row = players.find(({ player }) => player === own.player);

  /** @param {string} name */
  async function rename(name) {
    const { refusal } = await api("POST /api/challenges/{code}/goes", { code, body: { name } });
    if (refusal) return refusal;
    // The next challenge then has their name from the start.
    if (!person.name) keepPerson(person, { name });
    reload();
  }

  return (
    <>
      {row && !row.picture && (isNameless(row.name) || !person.name) && (
        <div class="card">
          <NameForm
            action={t("results.save_name")}
            initial={isNameless(row.name) ? person.name : row.name}
            quiet
            onName={rename}
          />
        </div>
      )}
      {players.length > 0 && <Standings challenge={challenge} own={own} onWatch={watch} />}
    </>
  );
}

/** @param {Known & {invitation: Invitation | null, reload: () => void}} props */
function Afterwards({ challenge, own, go, invitation, reload }) {
  const { code, title, players, closed, lobby, is_homework, previous, next } = challenge;
  const { watched, watch, stop } = useWatching();
  const rules = withDefaults(challenge.rules);
  const ownCode = go && own.code;
  const other = players.find(({ player }) => player === watched?.player && player !== own.player);
  const replayed = watched?.player === own.player ? ownCode : other?.code;
  return (
    <>
      {(previous || next) && <Series challenge={challenge} own={own} />}
      {own.is_late && (
        <Button label={t("results.own_replay")} onClick={() => watch({ player: own.player })} />
      )}
      {!closed && invitation && (
        <ChallengeInvite invitation={invitation} code={code} title={title} />
      )}
      {!closed && own.may_close && (
        <CloseEarly code={code} isHomework={is_homework} onClosed={reload} />
      )}
      {lobby ? (
        !(is_homework && go) && (
          <LinkButton to={lobbyPath(lobby)} label={t("results.back")} look="quiet" />
        )
      ) : (
        <LinkButton to="" label={t("daily.more")} look="quiet" />
      )}
      {replayed && (
        <GoReplay code={replayed} rules={rules} name={other?.name} from={watched} onClose={stop} />
      )}
    </>
  );
}
