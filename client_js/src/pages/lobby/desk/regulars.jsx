// A club's regulars, whom an owner adds by name, so that they need no phone.
/** @import { Person, RosterRow } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */
import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { MAX_ROSTER } from "../../../client/protocol.js";
import { useAction } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { Form, Problem, TextField } from "../../../ui/forms.jsx";
import { lengthProblem } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";
import { OwnerButton } from "../OwnerButton.jsx";
import { PersonDialog } from "../roster/PersonDialog.jsx";
import { Row } from "../rows.jsx";
import { useStandings } from "../use_standings.js";

/** @typedef {{player: string, name: string}} Named */

/** @param {string} name The same for "Zoë" and "zoe ". */
export const folded = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\s.'’-]/g, "")
    .toLowerCase();

/**
 * Adds a regular, and asks first if a member has that name. `onChosen` is given the new one, or
 * the member who turned out to be meant.
 * @param {{lobby: string, label: string, members: Named[], value: string,
 *   onChange: (typed: string) => void, onChosen: (who: Named) => void}} props
 */
export function AddRegular({ lobby, label, members, value, onChange, onChosen }) {
  const name = value.trim();
  const [askedOf, setAskedOf] = useState("");
  const namesake = members.find((each) => each.name && folded(each.name) === folded(name));

  /** @param {Named} who */
  function choose(who) {
    setAskedOf("");
    onChosen(who);
  }

  /** @param {boolean} isAnother */
  async function add(isAnother) {
    if (!name) return t("regular.blank");
    if (namesake && !isAnother) return setAskedOf(name);
    const tooLong = lengthProblem("name", name);
    if (tooLong) return tooLong;
    const body = { labels: [""], names: [name] };
    const { answer, refusal } = await api("POST /api/lobbies/{name}/roster", { name: lobby, body });
    if (refusal?.reason === "roster_full") return t("regular.full", { most: MAX_ROSTER });
    // The key of their first card is dropped here. An owner makes a new one when it is wanted.
    for (const { player, name } of answer?.members ?? []) choose({ player, name });
    return refusal;
  }

  const { run, busy, problem } = useAction(add, { typed: "name" });
  return (
    <>
      <Form class="field-row" onSubmit={() => run(false)}>
        <TextField
          label={label}
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          value={value}
          onChange={onChange}
        />
        <Button label={t("regular.add")} type="submit" busy={busy} />
        <Problem text={problem} />
      </Form>
      {namesake && askedOf === name && (
        <div class="notice stack">
          <p role="alert">{t("regular.namesake", { name: namesake.name })}</p>
          <div class="button-row">
            <Button label={t("regular.same")} onClick={() => choose(namesake)} />
            <Button label={t("regular.another")} busy={busy} onClick={() => run(true)} />
          </div>
        </div>
      )}
    </>
  );
}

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
    <Card heading={t("regular.heading")} class="lobby-people">
      <AddRegular
        lobby={lobby.name}
        label={t("regular.name")}
        members={[...members, ...regulars, ...(lobby.people ?? [])]}
        value={typed}
        onChange={setTyped}
        onChosen={() => setTyped("")}
      />
      <p class="soft">{t("regular.about")}</p>
      {regulars.length > 0 && (
        <>
          <ul class="names">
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
