/** @import { Standings } from "../../../client/protocol.js" */
/** @import { HostedLobby } from "../LobbyFrame.jsx" */
/** @import { Edit } from "./edits.js" */
/** @import { Candidate } from "./PlayerPicker.jsx" */
/** @import { Scorer } from "./scorer.js" */
import { useState } from "preact/hooks";
import { showsRounds } from "../../../client/game/rules.js";
import { CHOICES, PAD } from "../../../client/protocol.js";
import { randomHex } from "../../../client/storage/people.js";
import { Stored } from "../../../client/storage/stored.js";
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { Form, Problem, Select, TextField } from "../../../ui/forms.jsx";
import { go } from "../../../ui/navigation.js";
import { isolated } from "../../../ui/text/names.js";
import { lengthProblem } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";
import { writtenOn } from "./edits.js";
import { winnersText } from "./FinishEarly.jsx";
import { padPath } from "./LivePads.jsx";
import { PlayerPicker } from "./PlayerPicker.jsx";
import { fullBox, typedScore } from "./scoring.js";
import "./NewGame.css";

/**
 * The form, kept for a reload. `typed` has each player's total, once only totals are wanted.
 * `last` are the players of the game that this device last began.
 * @typedef {{lobby: string, players: Candidate[], title: string, rounds?: number,
 *   typed?: Record<string, string>, last: string[]}} Draft
 */

/** @type {Stored<Draft>} */
const stored = new Stored(
  "pad_draft",
  (value) => Array.isArray(value?.players) && Array.isArray(value.last),
);

/** @param {string} lobby */
function useDraft(lobby) {
  const [, redraw] = useState({});
  const read = () => {
    const kept = stored.read();
    return kept?.lobby === lobby ? kept : { lobby, players: [], title: "", last: [] };
  };
  /** @param {(draft: Draft) => Partial<Draft>} changes */
  function change(changes) {
    stored.write({ ...read(), ...changes(read()) });
    redraw({});
  }
  return { draft: read(), change };
}

/**
 * The standings have any owner's games, but only the first few players of each, and not in the
 * order of play. So this device's own list wins, unless the latest game was plainly another.
 * @param {string[]} own
 * @param {Standings} standings
 */
function lastPlayers(own, { results, pads }) {
  const result = results.find(({ kind }) => kind === "real_box") ?? results[0];
  const listed = result?.players.map(({ player }) => player) ?? [];
  const isAnother = pads.length === 0 && !listed.every((player) => own.includes(player));
  return (isAnother || own.length === 0) && listed.length === result?.size ? listed : own;
}

/**
 * @param {{lobby: HostedLobby, candidates?: Candidate[], standings: Standings,
 *   onEdit: Scorer["edit"]}} props
 */
export function NewGame({ lobby, candidates, standings, onEdit }) {
  const { rules } = lobby.settings;
  const { draft, change } = useDraft(lobby.name);
  // A function, so that its sentence follows a change of language.
  const [{ problem }, setOutcome] = useState(/** @type {{problem?: () => string}} */ ({}));
  if (!candidates) return <p class="card soft">{t("connection.loading")}</p>;
  const { players, typed, rounds = showsRounds(rules) ? rules.rounds : 1 } = draft;
  const title = draft.title.trim();
  const last = lastPlayers(draft.last, standings)
    .flatMap((player) => candidates.find((each) => each.player === player && each.name) ?? [])
    .map(({ player, name }) => ({ player, name }));

  /** @param {Partial<Draft>} changes */
  function set(changes) {
    change(() => changes);
    setOutcome({});
  }

  /** @param {() => void} next */
  function checked(next) {
    const fault = () => (players.length < 2 ? t("pad.alone") : lengthProblem("title", title));
    setOutcome({ problem: fault });
    if (!fault()) next();
  }

  /** @type {(length: number, ...more: Edit[]) => string} Gives the new pad's id. */
  function begin(length, ...more) {
    const id = randomHex();
    const joins = players.map((who) => /** @type {const} */ ({ does: "join", ...who }));
    set({ players: [], title: "", typed: undefined, last: players.map(({ player }) => player) });
    onEdit(id, { does: "begin", title, rounds: length }, ...joins, ...more);
    return id;
  }

  const totals = players.flatMap(({ player, name }) => {
    const total = typedScore(typed?.[player] ?? "", rules);
    return total !== null && total <= fullBox(rules) * PAD.rounds ? { player, name, total } : [];
  });

  // As a pad of one round, which is all that is left to correct if the server can't take it.
  function enterTotals() {
    const wrong = players.find((who) => !totals.some(({ player }) => player === who.player));
    const most = fullBox(rules) * PAD.rounds;
    if (wrong)
      return setOutcome({ problem: () => t("pad.totals.bad", { name: wrong.name, most }) });
    const lines = totals.map(({ player, total }) => ({ player, scores: [total] }));
    const seen = writtenOn({ id: "", title, rounds: 1, players: lines });
    const scores = totals.map(
      ({ player, total }) =>
        /** @type {const} */ ({ does: "score", player, round: 0, score: total }),
    );
    begin(1, ...scores, { does: "finish", title, totals, seen });
  }

  if (typed) {
    return (
      <Card heading={t("pad.totals")} class="board">
        <Form class="stack pad-totals" onSubmit={enterTotals}>
          {players.map(({ player, name }, index) => (
            <TextField
              key={player}
              label={name}
              focus={index === 0}
              inputMode="numeric"
              autocomplete="off"
              value={typed[player] ?? ""}
              onChange={(text) => set({ typed: { ...typed, [player]: text } })}
            />
          ))}
          <p role="status">
            {totals.length === players.length ? winnersText(totals) : t("pad.lowest_wins")}
          </p>
          <Problem text={problem?.() ?? ""} />
          <Button type="submit" label={t("pad.finish.go")} look="primary large" />
          <Button label={t("new.back")} onClick={() => set({ typed: undefined })} />
        </Form>
      </Card>
    );
  }

  return (
    <Card heading={t("pad.who")} class="board pad-new">
      {last.length > 1 && (
        <Button emoji="🔁" onClick={() => set({ players: last })}>
          {t("pad.same")}
          <small class="soft" translate={false}>
            {last.map(({ name }) => isolated(name)).join(", ")}
          </small>
        </Button>
      )}
      <PlayerPicker
        lobby={lobby}
        candidates={candidates}
        chosen={players}
        onJoin={(who) => change((now) => ({ players: [...now.players, who] }))}
        onLeave={(player) => set({ players: players.filter((who) => who.player !== player) })}
      />
      <Problem text={problem?.() ?? ""} />
      <Button
        emoji="📝"
        label={t("pad.begin")}
        look="primary large"
        data-ready={players.length > 1}
        onClick={() => checked(() => go(padPath(lobby.name, begin(rounds))))}
      />
      <Button label={t("pad.totals")} onClick={() => checked(() => set({ typed: {} }))} />
      <details>
        <summary>
          {t("pad.details", { rounds: t("rules.rounds.value", { count: rounds }) })}
        </summary>
        <div class="field-row">
          <TextField
            label={t("pad.title")}
            dir="auto"
            value={draft.title}
            onChange={(title) => set({ title })}
          />
          <Select
            label={t("rules.rounds")}
            value={rounds}
            choices={/** @type {readonly number[]} */ (CHOICES.rounds)}
            text={(count) => t("rules.rounds.value", { count })}
            onChange={(rounds) => set({ rounds })}
          />
        </div>
      </details>
    </Card>
  );
}
