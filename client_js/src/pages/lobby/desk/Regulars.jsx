// A club's regulars, whom an owner adds by name, so that they need no phone.
/** @import { Person, RosterRow } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import "../labels.css";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { t } from "../../../ui/text/translate.js";
import { OwnerButton } from "../OwnerButton.jsx";
import { AddRegular } from "../roster/AddRegular.jsx";
import { PersonDialog } from "../roster/PersonDialog.jsx";
import { Row } from "../rows.jsx";
import { useStandings } from "../use_standings.js";

/**
 * A regular is never online to be tapped, so this is where a name such as Dick is let onto the wall.
 * @param {{lobby: HostedLobby, regulars: RosterRow[]}} props
 */
function MaskedNames({ lobby, regulars }) {
  const { players = [], pads = [] } = useStandings(lobby, { wall: true }) ?? {};
  const onWall = [...players, ...pads.flatMap((pad) => pad.players)];
  const masked = regulars.filter(({ player, name }) =>
    onWall.some((row) => row.player === player && row.name !== name && row.name?.includes("***")),
  );
  return masked.map(({ player, name }) => (
    <ul key={player}>
      <Row title={name} note={t("lobby.masked.about")}>
        <OwnerButton does="allow" body={{ player, name }} />
      </Row>
    </ul>
  ));
}

/**
 * The desk's card. Where everyone goes by a made-up name, a regular's own would not be shown.
 * @param {{lobby: HostedLobby, roster: RosterRow[], members: Person[]}} props
 */
export function Regulars({ lobby, roster, members }) {
  const [typed, setTyped] = useState("");
  const [picked, setPicked] = useState("");
  const { names, purpose } = lobby.settings;
  const regulars = roster
    .filter(({ is_named }) => is_named)
    .sort((a, b) => a.name.localeCompare(b.name));
  const person = regulars.find(({ player }) => player === picked);
  if (names === "made_up" || (purpose === "class" && regulars.length === 0)) return null;
  return (
    <Card heading={t("regular.heading")}>
      <AddRegular
        lobby={lobby.name}
        label={t("regular.name")}
        members={[...members, ...regulars, ...(lobby.people ?? [])]}
        value={typed}
        onChange={setTyped}
        onChosen={() => setTyped("")}
      />
      <small class="soft">{t("regular.about")}</small>
      {regulars.length > 0 && (
        <>
          <ul class="labelled-tiles">
            {regulars.map(({ player, name }) => (
              <li key={player}>
                <Button aria-haspopup="dialog" onClick={() => setPicked(player)}>
                  <bdi translate={false}>{name}</bdi>
                </Button>
              </li>
            ))}
          </ul>
          <MaskedNames lobby={lobby} regulars={regulars} />
        </>
      )}
      {person && <PersonDialog name={lobby.name} person={person} onClose={() => setPicked("")} />}
    </Card>
  );
}
