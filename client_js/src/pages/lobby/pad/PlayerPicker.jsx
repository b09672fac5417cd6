/** @import { HostedLobby } from "../LobbyFrame.jsx" */

import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { PAD } from "../../../client/protocol.js";
import { usePeople } from "../../../client/storage/people.js";
import { Button } from "../../../ui/Button.jsx";
import { TextField } from "../../../ui/forms.jsx";
import { usePolled } from "../../../ui/loading.jsx";
import { NameForm } from "../../../ui/NameForm.jsx";
import { shownName } from "../../../ui/text/names.js";
import { number, t } from "../../../ui/text/translate.js";
import { shownLabel } from "../labels.jsx";
import { AddRegular, folded } from "../roster/AddRegular.jsx";
import "./PlayerPicker.css";

/** @typedef {{player: string, name: string, label?: string}} Candidate */

/** A list of more people than this can be searched. */
const MOST_AT_A_GLANCE = 12;

/**
 * Everyone who could play: this owner, and then the others by name. A member who has never played
 * has a name only while they are here, and with none, nobody could tell who they are.
 * @param {HostedLobby} lobby
 * @returns {Candidate[] | undefined}
 */
export function useCandidates({ name, revision, people, owners, you }) {
  const { current } = usePeople();
  const load = () => api("GET /api/lobbies/{name}/members", { name });
  const members = usePolled(name, load, { version: [revision, people] })?.members;
  if (!members || !you) return;
  const rows = new Map(members.map((row) => [row.player, row]));
  const [own, ...others] = [...new Set([you, ...owners, ...rows.keys()])].map((player) => {
    const { name, label } = rows.get(player) ?? {};
    const told = player === you ? current : people?.find((each) => each.player === player);
    return { player, name: name || told?.name || "", label };
  });
  const named = others.filter(({ name }) => name);
  return [own, ...named.sort((a, b) => (a.label || a.name).localeCompare(b.label || b.name))];
}

/**
 * Who plays, in the order that they were tapped. Those who are `fixed` can't be taken off.
 * @param {{lobby: HostedLobby, candidates: Candidate[], chosen: Candidate[], fixed?: string[],
 *   onJoin: (who: {player: string, name: string}) => void, onLeave: (player: string) => void}} props
 */
export function PlayerPicker({ lobby, candidates, chosen, fixed = [], onJoin, onLeave }) {
  const [typed, setTyped] = useState("");
  const [asksName, setAsksName] = useState(false);
  const typesNames = lobby.settings.names === "typed";
  const isFull = chosen.length >= PAD.players;
  /** @param {string} player */
  const placeOf = (player) => chosen.findIndex((each) => each.player === player) + 1;
  const everyone = [
    ...candidates.map((it) => ({ ...it, name: it.name || chosen[placeOf(it.player) - 1]?.name })),
    ...chosen.filter(({ player }) => !candidates.some((each) => each.player === player)),
  ];

  /** @param {Candidate} who A label is not passed on, since what is chosen is stored. */
  function join({ player, name }) {
    if (!placeOf(player) && !isFull) onJoin({ player, name });
    setTyped("");
    setAsksName(false);
  }

  /** @param {Candidate} who */
  function chip({ player, name = "", label }) {
    const place = placeOf(player);
    const isLocked = place ? fixed.includes(player) : isFull;
    function toggle() {
      if (isLocked) return;
      if (place) onLeave(player);
      else if (name || !typesNames) join({ player, name: name || t("pad.me") });
      else setAsksName(true);
    }
    return (
      <li key={player}>
        <Button aria-pressed={place > 0} busy={isLocked} data-meaning={player} onClick={toggle}>
          <span aria-hidden="true">{place ? number(place) : "+"}</span>
          <bdi translate={false}>{shownLabel({ label }) || shownName(name) || t("pad.me")}</bdi>
          {name && player === lobby.you && <small>({t("players.you")})</small>}
        </Button>
      </li>
    );
  }

  const found = everyone.filter(({ name, label }) =>
    folded(`${name ?? ""} ${label ?? ""}`).includes(folded(typed)),
  );
  const isLong = everyone.length > MOST_AT_A_GLANCE;
  const field = typesNames ? (
    <AddRegular
      lobby={lobby.name}
      label={t(isLong ? "regular.find" : "regular.name")}
      members={candidates}
      value={typed}
      onChange={setTyped}
      onChosen={join}
    />
  ) : (
    isLong && <TextField label={t("pad.find")} type="search" value={typed} onChange={setTyped} />
  );
  return (
    <>
      {isLong && field}
      <ul class="pad-players">{(isLong ? found : everyone).map(chip)}</ul>
      {asksName && (
        <NameForm
          focus
          action={t("regular.add")}
          onName={async (name) => join({ player: candidates[0].player, name })}
        />
      )}
      {isFull && <p class="soft">{t("pad.players.most", { most: PAD.players })}</p>}
      {!isLong && field}
    </>
  );
}
