/** @import { People, RosterRow } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */

import { api } from "../../../client/api.js";
import { lobbyPath, withCode } from "../../../client/links.js";
import { HostInvitation } from "../../../parts/invite/HostInvitation.jsx";
import { OwnersKey } from "../../../parts/keys/LastingKey.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { Card, Notice, Rows } from "../../../ui/cards.jsx";
import { usePolled } from "../../../ui/loading.jsx";
import { isolated, seatName, shownName, tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { HomeworkCard } from "../homework/HomeworkCard.jsx";
import { LobbyInvite, NewLinkNotice, useOwnedLobby } from "../LobbyInvite.jsx";
import { LazyFold, More } from "../More.jsx";
import { OwnerButton } from "../OwnerButton.jsx";
import { PartyForAll } from "../PartyForAll.jsx";
import { newKeys } from "../roster/new_cards.js";
import { useRoster } from "../roster/use_roster.js";
import { Row } from "../rows.jsx";
import { HandOver, LessonCard } from "./Lesson.jsx";
import { AllowedNames, Bans, Members, Present, Waiting } from "./people.jsx";
import { Regulars } from "./Regulars.jsx";
import { ProfileForm, PurposeForm, RulesForm, Switches } from "./settings.jsx";
import { CanBeUndone, GiveUp, useUndoList } from "./undoable.jsx";
import { WhatCounts } from "./WhatCounts.jsx";

const WHY_UNLISTED = /** @type {const} */ ({
  name: "lobby.unlisted.name",
  blocked: "lobby.unlisted.blocked",
  no_directory: "lobby.unlisted.no_directory",
});
/** A class arrives all at once, and each arrival is a change. */
const SETTLE_MS = 200;
/** The lobby's socket doesn't tell of every change at a party, such as a player going away. */
const PEOPLE_EVERY_MS = 10000;

/** @param {{lobby: HostedLobby}} props */
function Games({ lobby: { tables, parties } }) {
  const games = [
    ...parties.map((row) => ({
      ...row,
      to: `p/${row.code}/screen`,
      who: t("parties.size", { count: row.size }),
    })),
    ...(tables ?? []).map((row) => ({
      ...row,
      title: tableTitle(row),
      to: `t/${row.code}`,
      who: row.seats.filter(Boolean).map(seatName).join(", "),
    })),
  ];
  return (
    <Rows heading={t("lobby.games")}>
      {games.map(({ code, title, phase, to, who }) => (
        <Row key={code} title={title} note={t(`own.${phase}`) + (who && ` · ${isolated(who)}`)}>
          <LinkButton to={to} label={t("lobby.watch")} look="quiet" />
          <OwnerButton does="end" code={code} />
        </Row>
      ))}
    </Rows>
  );
}

/** @param {{lobby: HostedLobby}} props */
function Owners({ lobby: { name, owners, you, people } }) {
  /** @param {string} owner */
  function row(owner) {
    const present = people?.find(({ player }) => player === owner);
    const title =
      shownName(present?.name ?? "") || t("lobby.owner", { place: owners.indexOf(owner) + 1 });
    const founder = owner === owners[0] && <small class="soft">{t("lobby.owner.founder")}</small>;
    return (
      <Row key={owner} title={title} note={present && t("lobby.owner.here")}>
        {founder || <OwnerButton does="dismiss" player={owner} />}
      </Row>
    );
  }

  return (
    <>
      <HostInvitation
        // A link works once, so it leaves the screen when someone has become an owner by it.
        key={owners.length}
        heading={t("lobby.share")}
        about={t("lobby.share.about")}
        create={() => api("POST /api/lobbies/{name}/invitations", { name })}
        revoke={(options) => api("DELETE /api/lobbies/{name}/invitations", { name, ...options })}
        path={lobbyPath(name, "host")}
      />
      <Rows heading={t("lobby.owners")}>{owners.filter((owner) => owner !== you).map(row)}</Rows>
    </>
  );
}

/**
 * A club has no tab for its cards, but may have some yet to print.
 * @param {{name: string, roster: RosterRow[]}} props
 */
function CardsLink({ name, roster }) {
  const keys = newKeys();
  if (!roster.some(({ player }) => player in keys)) return null;
  return <LinkButton to={lobbyPath(name, "roster")} label={t("lobby.tab.cards")} />;
}

/** @type {(people: People, pupils: RosterRow[]) => People} The lesson's card shows those. */
function withoutPupils(people, pupils) {
  /** @param {{player: string}} person */
  const isOther = ({ player }) => !pupils.some((pupil) => pupil.player === player);
  return { ...people, here: people.here.filter(isOther), seated: people.seated.filter(isOther) };
}

/**
 * What a lobby of this purpose needs is in view, and the rest is folded away.
 * @param {{lobby: HostedLobby}} props
 */
export function Desk({ lobby }) {
  const { name, settings, revision, lost, tables, parties } = lobby;
  const owned = useOwnedLobby(lobby);
  const undoList = useUndoList(lobby);
  const people = usePolled(name, () => api("GET /api/lobbies/{name}/people", { name }), {
    version: [revision, lost, lobby.people, tables?.map((row) => row.seats), parties],
    delay: () => SETTLE_MS,
    pause: () => PEOPLE_EVERY_MS,
  });
  const loaded = useRoster(lobby);
  const roster = loaded?.members ?? [];
  const members = roster.filter(({ is_named }) => !is_named);
  const pupils = loaded && members.length > 0 ? { ...loaded, members } : null;
  const { purpose } = settings;
  // A class's desk is laid out by whether it has pupils, and must not shift under a finger.
  if (purpose === "class" && !loaded) return <p class="card soft">{t("connection.loading")}</p>;
  const look = pupils && !pupils.lesson ? undefined : "primary large";
  const forAll = (
    <div class="button-row">
      <PartyForAll name={name} title={settings.title} look={look} />
      <LinkButton
        to={withCode(lobbyPath(name, "wall"), lobby.code)}
        emoji="📺"
        label={t("lobby.wall")}
      />
    </div>
  );
  const present = people && pupils ? withoutPupils(people, pupils.members) : people;
  const regulars = <Regulars lobby={lobby} roster={roster} members={people?.members ?? []} />;
  const invite = (
    <LobbyInvite lobby={lobby} open={!pupils}>
      <OwnerButton does="newCode" />
    </LobbyInvite>
  );
  return (
    <>
      <NewLinkNotice owned={owned} />
      <Waiting people={people?.waiting ?? []} />
      {pupils && (
        <LessonCard lobby={lobby} pupils={pupils}>
          {forAll}
        </LessonCard>
      )}
      {(!pupils || Boolean(present?.here.length || present?.seated.length)) && (
        <Present lobby={lobby} roster={roster} people={present} isBoard={!pupils}>
          {!pupils && forAll}
        </Present>
      )}
      {purpose === "class" && !pupils && (
        <Card heading={t("lobby.tab.roster")}>
          <p class="soft">{t("desk.no_pupils")}</p>
          <LinkButton to={lobbyPath(name, "roster")} label={t("roster.add")} />
        </Card>
      )}
      {purpose !== "class" && !pupils && <CardsLink name={name} roster={roster} />}
      <Games lobby={lobby} />
      {(purpose === "class" || pupils) && <HomeworkCard lobby={lobby} />}
      {purpose !== "family" && regulars}
      <Switches settings={settings} atHand />
      {settings.public && owned?.unlisted && <Notice text={t(WHY_UNLISTED[owned.unlisted])} />}
      <Bans roster={roster} people={people?.banned ?? []} />
      <AllowedNames people={people?.allowed ?? []} />
      <CanBeUndone list={undoList} />
      {!pupils && invite}
      <RulesForm settings={settings} />
      <More>
        {pupils && <HandOver name={name} />}
        {pupils && invite}
        {purpose === "family" && regulars}
        <Members lobby={lobby} roster={roster} people={people?.members ?? []} />
        <PurposeForm settings={settings} />
        <LazyFold heading={t("scoring.heading")}>
          <WhatCounts lobby={lobby} />
        </LazyFold>
        <ProfileForm settings={settings} />
        <OwnersKey />
        <Owners lobby={lobby} />
        <GiveUp name={name} list={undoList} />
      </More>
    </>
  );
}
