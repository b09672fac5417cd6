// The desk's lists of people, and what an owner can do about each person.
/** @import { ComponentChildren } from "preact" */
/** @import { People, Person, RosterRow } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */

import { useState } from "preact/hooks";
import { waitingNumber } from "../../../parts/lobby/use_lobby.js";
import { Button } from "../../../ui/Button.jsx";
import { Fold, Rows } from "../../../ui/cards.jsx";
import { isolated, shownName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { shownLabel } from "../labels.jsx";
import { OwnerButton } from "../OwnerButton.jsx";
import { PersonDialog } from "../roster/PersonDialog.jsx";
import { Row, usePlayerSelect } from "../rows.jsx";
import { NameTiles } from "./NameTiles.jsx";

/** @typedef {{lobby: HostedLobby, roster: RosterRow[]}} Owned */

/** @type {(roster: RosterRow[], person: Person) => RosterRow | undefined} */
const rowOf = (roster, { player }) => roster.find((row) => row.player === player);

/** @type {(roster: RosterRow[], person: Person) => string} With their label, if they have one. */
function knownAs(roster, person) {
  const label = shownLabel(rowOf(roster, person));
  return label ? `${isolated(label)} (${person.name})` : shownName(person.name);
}

/**
 * Someone on the roster has the name that an owner gave them, and no code to come back by. So their
 * name is corrected and not replaced, and they are erased and not removed.
 * @param {Owned & {person: Person, called?: string, onDone: () => void}} props
 */
function PersonActions({ lobby, roster, person, called, onDone }) {
  const { player, name, standing, masked } = person;
  const [isEditing, setEditing] = useState(false);
  const own = rowOf(roster, person);
  const isTyped = name && !own && lobby.settings.names === "typed";
  const words = { name: called || knownAs(roster, person) || t("lobby.nameless") };
  const shared = { words, onDone };
  return (
    <ul key={player} class="lobby-person">
      <Row title={words.name} note={masked && t("lobby.masked.about")}>
        {masked && <OwnerButton does="allow" body={{ player, name }} {...shared} />}
        {own && <Button label={t("regular.edit")} onClick={() => setEditing(true)} />}
        {own && isEditing && (
          <PersonDialog name={lobby.name} person={own} onClose={() => setEditing(false)} />
        )}
        {isTyped && <OwnerButton does="rename" body={{ player }} {...shared} />}
        {!standing && !own && <OwnerButton does="remove" player={player} {...shared} />}
        <OwnerButton does="ban" body={{ player, name }} {...shared} />
      </Row>
    </ul>
  );
}

/** @param {Owned & {people?: People, isBoard: boolean, children: ComponentChildren}} props */
export function Present({ people, isBoard, children, ...owned }) {
  const madeUp = owned.lobby.settings.names === "made_up";
  const { here = [], seated = [] } = people ?? {};
  const count = here.length ? t("lobby.here.count", { count: here.length }) : t("lobby.here.none");
  const about = madeUp ? "lobby.here.about.made_up" : "lobby.here.about";

  /** @param {Person} person */
  const face = (person) => (
    <>
      <bdi translate={false}>{knownAs(owned.roster, person) || t("lobby.nameless")}</bdi>
      {person.masked && <small>{t("lobby.masked")}</small>}
    </>
  );
  /** @type {(person: Person, close: () => void) => ComponentChildren} */
  const actions = (person, close) => <PersonActions person={person} {...owned} onDone={close} />;

  return (
    <section class={`card lobby-people ${isBoard ? "board" : ""}`} aria-label={t("lobby.here")}>
      <h2>{people ? count : t("connection.loading")}</h2>
      {children}
      <small class="soft">{t(here.length + seated.length ? about : "lobby.here.invite")}</small>
      <NameTiles people={here} face={face} actions={actions} />
      {seated.length > 0 && <small class="soft">{t("lobby.here.seated")}</small>}
      <NameTiles people={seated} face={face} actions={actions} />
    </section>
  );
}

/** @param {Owned & {people: Person[]}} props Whether they are here or not. */
export function Members({ people, ...owned }) {
  const { select, picked, called, clear } = usePlayerSelect(
    t("lobby.members.pick"),
    people,
    (person, index) => knownAs(owned.roster, person) || t("lobby.member", { place: index + 1 }),
  );
  if (people.length === 0) return null;
  return (
    <Fold heading={t("lobby.members", { count: people.length })}>
      <p class="soft">{t("lobby.members.about")}</p>
      {select}
      {picked && <PersonActions person={picked} called={called} {...owned} onDone={clear} />}
    </Fold>
  );
}

/** @param {{people: Person[]}} props Those who wait at the locked door. */
export const Waiting = ({ people }) => (
  <Rows heading={t("lobby.queue")}>
    {people.map(({ player, name }) => {
      const ticket = t("lobby.queue.number", { number: waitingNumber(player) });
      return (
        <Row key={player} title={ticket} note={name && <bdi translate={false}>{name}</bdi>}>
          <OwnerButton does="admit" body={{ player }} look="primary" />
          <OwnerButton does="ban" body={{ player, name }} words={{ name: name || ticket }} />
        </Row>
      );
    })}
  </Rows>
);

/** @param {{people: Person[], roster: RosterRow[]}} props */
export const Bans = ({ people, roster }) => (
  <Rows heading={t("lobby.bans")}>
    {people.map((person) => {
      const { player, name } = person;
      return (
        <Row key={player} title={knownAs(roster, person) || t("lobby.nameless")}>
          {name && !rowOf(roster, person) && (
            <OwnerButton does="rename" body={{ player }} words={{ name }} />
          )}
          <OwnerButton does="unban" player={player} />
        </Row>
      );
    })}
  </Rows>
);

/** @param {{people: Person[]}} props Those whose masked name an owner has allowed. */
export const AllowedNames = ({ people }) => (
  <Rows heading={t("undo.allowed")}>
    {people.map(({ player, name }) => (
      <Row key={player} title={name}>
        <OwnerButton does="disallow" player={player} />
      </Row>
    ))}
  </Rows>
);
