/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { api } from "../../../client/api.js";
import { lobbyPath } from "../../../client/links.js";
import { HostInvitation } from "../../../parts/invite/HostInvitation.jsx";
import { OwnersKey } from "../../../parts/keys/LastingKey.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { Fold, Notice, Rows } from "../../../ui/cards.jsx";
import { usePolled } from "../../../ui/loading.jsx";
import { go } from "../../../ui/navigation.js";
import { seatName, tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { LobbyInvite, NewLinkNotice, useOwnedLobby } from "../LobbyInvite.jsx";
import { OwnerButton } from "../OwnerButton.jsx";
import { PartyForAll } from "../PartyForAll.jsx";
import { Row } from "../rows.jsx";
import { LessonCard, useRoster } from "./Lesson.jsx";
import { Bans, Members, Present, Waiting } from "./people.jsx";
import { Regulars } from "./regulars.jsx";
import { SettingsForms, Switches } from "./settings.jsx";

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
        <Row key={code} title={title} note={t(`own.${phase}`) + (who && ` · \u2068${who}\u2069`)}>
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
    const title = present?.name || t("lobby.owner", { place: owners.indexOf(owner) + 1 });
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

/** @param {{lobby: HostedLobby}} props */
export function Desk({ lobby }) {
  const { name, settings, revision, lost, tables, parties } = lobby;
  const owned = useOwnedLobby(lobby);
  const people = usePolled(name, () => api("GET /api/lobbies/{name}/people", { name }), {
    version: [revision, lost, lobby.people, tables?.map((row) => row.seats), parties],
    delay: () => SETTLE_MS,
    pause: () => PEOPLE_EVERY_MS,
  });
  const { roster, pupils } = useRoster(lobby);
  const look = pupils && !pupils.lesson ? undefined : "primary large";
  const party = <PartyForAll name={name} title={settings.title} look={look} />;
  return (
    <>
      <div class="stack">
        <NewLinkNotice owned={owned} />
        <Waiting people={people?.waiting ?? []} />
        {pupils && (
          <LessonCard lobby={lobby} pupils={pupils}>
            {party}
          </LessonCard>
        )}
        <Present lobby={lobby} roster={roster} people={people}>
          {!pupils && party}
        </Present>
        <Regulars lobby={lobby} roster={roster} members={people?.members ?? []} />
        <Switches settings={settings} />
        {settings.public && owned?.unlisted && <Notice text={t(WHY_UNLISTED[owned.unlisted])} />}
        <Games lobby={lobby} />
        <Bans roster={roster} people={people?.banned ?? []} />
      </div>
      <div class="stack">
        <LobbyInvite lobby={lobby}>
          <OwnerButton does="newCode" />
        </LobbyInvite>
        <Members lobby={lobby} roster={roster} people={people?.members ?? []} />
        <SettingsForms settings={settings} />
        <OwnersKey />
        <Owners lobby={lobby} />
        <Fold heading={t("lobby.give_up")}>
          <p>{t("lobby.give_up.about")}</p>
          <OwnerButton does="giveUp" onDone={() => go(lobbyPath(name), { replace: true })} />
        </Fold>
      </div>
    </>
  );
}
