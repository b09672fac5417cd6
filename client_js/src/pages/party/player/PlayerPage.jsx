/** @import { HomeLobby } from "../../../parts/lobby/home_lobby.jsx" */
/** @import { PartyVisit, SeatedVisit } from "../../../parts/party/use_party.js" */
/** @import { Pairing, PairRequest } from "./use_pair.js" */
/** @import { Seating } from "./use_seat.js" */

import { useLayoutEffect, useState } from "preact/hooks";
import { DEFAULT_RULES } from "../../../client/protocol.js";
import { doorPass } from "../../../client/storage/door_passes.js";
import { currentPerson } from "../../../client/storage/people.js";
import { FlagButton } from "../../../parts/flag/FlagButton.jsx";
import { ConnectingPage, MissingPage } from "../../../parts/frame/no_game.jsx";
import { Page } from "../../../parts/frame/Page.jsx";
import { useClassDoor } from "../../../parts/lobby/class_door.js";
import { DoorPage } from "../../../parts/lobby/DoorPage.jsx";
import { BackToLobby, PartyCall, useHomeLobby } from "../../../parts/lobby/home_lobby.jsx";
import { askedTurn } from "../../../parts/party/OwnBox.jsx";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { Status } from "../../../parts/party/Status.jsx";
import { sittersIn, withNames } from "../../../parts/party/sitters.js";
import { useHostsHelp } from "../../../parts/party/use_hosts_help.js";
import { useParty } from "../../../parts/party/use_party.js";
import { NotYouButton } from "../../../parts/person/NotYouButton.jsx";
import { PersonChip } from "../../../parts/person/PersonChip.jsx";
import { useIsChildsGame } from "../../../parts/person/use_childs_game.js";
import { useWho } from "../../../parts/person/use_who.js";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { go } from "../../../ui/navigation.js";
import { ConnectionToast } from "../../../ui/Toast.jsx";
import { rulesSummary } from "../../../ui/text/house_rules.js";
import { t } from "../../../ui/text/translate.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { Join } from "./Join.jsx";
import { Playing } from "./Playing.jsx";
import { PairOffers, PartnerDoor } from "./pairs.jsx";
import { Result } from "./Result.jsx";
import { usePair } from "./use_pair.js";
import { useSeat } from "./use_seat.js";
import { WhoIsHere } from "./WhoIsHere.jsx";
import "./PlayerPage.css";

/**
 * @typedef {ReturnType<typeof useWho>} Who
 * @typedef {{visit: SeatedVisit, who: Who, seating: Seating, pairing: Pairing,
 *   speaksHelp?: boolean, isChildrens: boolean}} SeatedProps
 */

/**
 * A seat makes its sitter a member, so a class's party shows a stranger the class's door first.
 * Once the party is over, only a tablet of that class is shown it.
 * @param {PartyVisit} visit
 * @param {HomeLobby} homeLobby
 */
function usePartyDoor({ party, me, hosting }, { hosted, standing, isAwaited }) {
  const belongs = Boolean(me || hosting) || standing === "member" || standing === "owner";
  const mayComeIn = party.phase !== "finished" || Boolean(hosted && doorPass(hosted));
  const isPupil = party.lobby !== null && currentPerson().roster === party.lobby;
  const door = useClassDoor(isPupil ? party.lobby : hosted, !belongs && mayComeIn);
  const isTooSoon = isAwaited && !belongs && !isPupil;
  return { ...door, holds: door.holds || isTooSoon };
}

/** @param {{code: string}} props */
export function PlayerPage({ code }) {
  const who = useWho();
  const requestState = useState(/** @type {PairRequest} */ (null));
  const { visit, status, refusal } = useParty(code);
  // A link to anyone's go leads to one's own. Watching theirs would give the dice away.
  const { daily, challenge } = visit?.party ?? {};
  const ownGo = daily ? `daily/${daily}` : challenge && `c/${challenge}`;
  useLayoutEffect(() => void (ownGo && go(ownGo, { replace: true })), [ownGo]);
  if (status === "missing") return <MissingPage />;
  if (!visit || ownGo) return <ConnectingPage status={status} refusal={refusal} />;
  return <OpenParty key={who.person.secret} visit={visit} who={who} requestState={requestState} />;
}

/** @param {{visit: PartyVisit, who: Who, requestState: [PairRequest, (request: PairRequest) => void]}} props */
function OpenParty({ visit, who, requestState }) {
  const { party, me } = visit;
  const { code, title, phase } = party;
  const { person } = who;
  // A tablet that shows a class's animals is nobody yet, so the teacher is not asked to let it in.
  const [isAtClassDoor, setAtClassDoor] = useState(false);
  const homeLobby = useHomeLobby(party.lobby, code, !isAtClassDoor);
  const door = usePartyDoor(visit, homeLobby);
  useLayoutEffect(() => setAtClassDoor(door.isShown), [door.isShown]);
  const seating = useSeat(visit, { ...who, isAsking: who.isAsking || door.holds }, homeLobby);
  const pairing = usePair(visit, { who, seating, homeLobby, requestState });
  const isOver = phase === "finished";
  // A phone that sleeps in the waiting room would miss the start.
  useWakeLock(Boolean(me) && !isOver);
  useLayoutEffect(() => void scrollTo(0, 0), [phase]);
  const lobbyHelp = party.helper === "off" && homeLobby.settings?.helper;
  useHostsHelp(lobbyHelp || party.helper);
  // Asked here, so that the answer has come before the result needs it.
  const isChildrens =
    useIsChildsGame(party.rules, homeLobby, who.person) || party.names === "made_up";

  // The dice check compares these with the history. A roll's step is the one before its close.
  const [rollsSeen] = useState(() => new Map());
  if (party.stage === "close" && me?.status === "in") rollsSeen.set(party.step - 1, me.dice);

  if (door.isShown && party.lobby && !who.isAsking) {
    return (
      <DoorPage lobby={party.lobby} game={isOver ? undefined : code} onGuest={door.comeAsGuest} />
    );
  }
  const Seated = phase === "waiting" ? Waiting : Playing;
  const tab = askedTurn(visit) ? t("app.your_turn", { title }) : title;
  const own = (phase === "playing" && visit.chooser) || seating.own;
  const shown = own?.picture ? { name: own.name, picture: own.picture } : person;
  const chip = <PersonChip shown={shown} onClick={who.ask} />;
  const flag = homeLobby.isPublic && (
    <FlagButton shown={[withNames(party, visit.seat)]} own={[visit.you]} />
  );
  return (
    <Page title={title} tab={tab} rules={party.rules} chip={chip} flag={!isChildrens && flag}>
      {isOver ? (
        <Result
          visit={visit}
          who={who}
          seating={seating}
          homeLobby={homeLobby}
          isChildrens={isChildrens}
          rollsSeen={rollsSeen}
        />
      ) : !me || (me.away && phase === "waiting") ? (
        <Join visit={visit} who={who} seating={seating} />
      ) : (
        <Seated
          visit={{ ...visit, me }}
          who={who}
          seating={seating}
          pairing={pairing}
          speaksHelp={homeLobby.speaksHelp}
          isChildrens={isChildrens}
        />
      )}
      <div class="party-links">
        {visit.hosting && (
          <LinkButton to={`p/${code}/host`} label={t("party.host_controls")} look="quiet" />
        )}
        {me && !me.away && !isOver && !seating.isPartner && (
          <LeaveSeat isFolded={isChildrens} onLeave={seating.leave} />
        )}
        {!isOver && seating.barrier !== "lobby_locked" && <BackToLobby homeLobby={homeLobby} />}
        {isChildrens && flag}
      </div>
      <PartyCall homeLobby={homeLobby} here={code} isBusy={Boolean(me) && phase === "playing"} />
      {who.isAsking && (
        <WhoIsHere code={code} homeLobby={homeLobby} pairing={pairing} onClose={who.close} />
      )}
      <PartnerDoor pairing={pairing} game={code} you={visit.you} />
      <ConnectionToast
        {...visit.toast}
        {...(pairing.problem && { problem: pairing.problem, dismiss: pairing.dismiss })}
      />
    </Page>
  );
}

/**
 * A small child presses whatever looks like a button, so theirs is folded away.
 * @param {{isFolded: boolean, onLeave: () => void}} props
 */
function LeaveSeat({ isFolded, onLeave }) {
  const button = <Button label={t("players.leave")} look="quiet" onClick={onLeave} />;
  if (!isFolded) return button;
  return (
    <details>
      <summary>{t("host.more")}</summary>
      {button}
    </details>
  );
}

/** @param {SeatedProps} props */
function Waiting({ visit: { party, me, you }, who, seating, pairing }) {
  // Only a table can choose this rule, so the summary must not name it.
  const rules = { ...party.rules, shut_wins_round: DEFAULT_RULES.shut_wins_round };
  return (
    <div class="board stack narrow party-waiting">
      <div class="party-sitters">
        {sittersIn(me).map(({ player, name, picture }) => (
          <PartyName
            key={player}
            player={{ name, picture: picture ?? (player === you ? who.person.picture : null) }}
          />
        ))}
      </div>
      <Status emoji="⏳" heading={t("party.in")} detail={t("waiting.for_host")} />
      {me.partner ? (
        <p>{t("pair.turns")}</p>
      ) : (
        <PairOffers
          pairing={pairing}
          own={{ name: me.name, picture: me.picture ?? who.person.picture }}
        />
      )}
      <p class="soft">
        {t("parties.size", { count: party.size + (party.pairs ?? 0) })} ·{" "}
        {rulesSummary({ ...party, rules })}
      </p>
      {!me.picture && !seating.isPartner && (
        <details>
          <summary>{t("sit.rename")}</summary>
          <NameForm
            action={t("app.ok")}
            initial={me.name}
            quiet
            onName={(name) => seating.sitAs(who.person, name)}
          />
        </details>
      )}
      <NotYouButton label={me.partner ? t("pair.change") : undefined} onClick={who.ask} />
    </div>
  );
}
