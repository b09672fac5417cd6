// The desk's lists of people, and what an owner can do about each person.
/** @import { ComponentChildren } from "preact" */
/** @import { People, Person } from "../../../client/protocol.js" */
import { useState } from "preact/hooks";
import { waitingNumber } from "../../../parts/lobby/use_lobby.js";
import { Button } from "../../../ui/Button.jsx";
import { Fold, Rows } from "../../../ui/cards.jsx";
import { t } from "../../../ui/text/translate.js";
import { OwnerButton } from "../OwnerButton.jsx";
import { Row, usePlayerSelect } from "../rows.jsx";
import "./people.css";

/**
 * @param {{person: Person, called?: string, madeUp: boolean, onDone: () => void}} props Where
 *   names are `madeUp`, there is no other name to replace theirs with.
 */
function PersonActions({ person, called, madeUp, onDone }) {
  const { player, name, standing, masked } = person;
  const words = { name: called || name || t("lobby.nameless") };
  const shared = { words, onDone };
  return (
    <ul key={player} class="lobby-person">
      <Row title={words.name} note={masked && t("lobby.masked.about")}>
        {masked && <OwnerButton does="allow" body={{ player, name }} {...shared} />}
        {name && !madeUp && <OwnerButton does="rename" body={{ player }} {...shared} />}
        {!standing && <OwnerButton does="remove" player={player} {...shared} />}
        <OwnerButton does="ban" body={{ player, name }} {...shared} />
      </Row>
    </ul>
  );
}

/** @param {{people?: People, madeUp: boolean, children: ComponentChildren}} props */
export function Present({ people, madeUp, children }) {
  const { here = [], seated = [] } = people ?? {};
  const [picked, setPicked] = useState("");
  const person = [...here, ...seated].find(({ player }) => player === picked);
  const count = here.length ? t("lobby.here.count", { count: here.length }) : t("lobby.here.none");
  const about = madeUp ? "lobby.here.about.made_up" : "lobby.here.about";

  /** @param {Person} person */
  const item = ({ player, name, masked }) => (
    <li key={player}>
      <Button
        aria-pressed={player === picked}
        onClick={() => setPicked(player === picked ? "" : player)}
      >
        <bdi translate={false}>{name || t("lobby.nameless")}</bdi>
        {masked && <small class="soft">{t("lobby.masked")}</small>}
      </Button>
    </li>
  );

  return (
    <section class="card lobby-people" aria-label={t("lobby.here")}>
      <h2>{people ? count : t("connection.loading")}</h2>
      {children}
      <p class="soft">{t(here.length + seated.length ? about : "lobby.here.invite")}</p>
      {here.length > 0 && <ul class="names">{here.map(item)}</ul>}
      {seated.length > 0 && <small class="soft">{t("lobby.here.seated")}</small>}
      {seated.length > 0 && <ul class="names">{seated.map(item)}</ul>}
      {person && <PersonActions person={person} madeUp={madeUp} onDone={() => setPicked("")} />}
    </section>
  );
}

/** @param {{people: Person[], madeUp: boolean}} props Whether they are here or not. */
export function Members({ people, madeUp }) {
  const { select, picked, called, clear } = usePlayerSelect(
    t("lobby.members.pick"),
    people,
    ({ name }, index) => name || t("lobby.member", { place: index + 1 }),
  );
  if (people.length === 0) return null;
  return (
    <Fold heading={t("lobby.members", { count: people.length })}>
      <p class="soft">{t("lobby.members.about")}</p>
      {select}
      {picked && <PersonActions person={picked} called={called} madeUp={madeUp} onDone={clear} />}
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

/** @param {{people: Person[]}} props */
export const Bans = ({ people }) => (
  <Rows heading={t("lobby.bans")}>
    {people.map(({ player, name }) => (
      <Row key={player} title={name || t("lobby.nameless")}>
        {name && <OwnerButton does="rename" body={{ player }} words={{ name }} />}
        <OwnerButton does="unban" player={player} />
      </Row>
    ))}
  </Rows>
);
