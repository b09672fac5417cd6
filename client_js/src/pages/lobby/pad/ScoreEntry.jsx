/** @import { Rules } from "../../../client/protocol.js" */
/** @import { Cell, Sheet } from "./turns.js" */

import { useState } from "preact/hooks";
import { scoreFor, startingTiles } from "../../../client/game/rules.js";
import { Box } from "../../../parts/box/Box.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Form, Problem, TextField } from "../../../ui/forms.jsx";
import { shownName } from "../../../ui/text/names.js";
import { number, t } from "../../../ui/text/translate.js";
import { fullBox, typedScore } from "./scoring.js";
import { scoreAt } from "./turns.js";
import "./ScoreEntry.css";

const BLANK = { at: "", left: /** @type {number[]} */ ([]), typed: "", problem: "" };

/**
 * One turn's score, from the tiles that are left or as a number. It stays on the page from one
 * turn to the next, so a phone's keyboard stays up.
 * @param {{pad: Sheet, cell: Cell, rules: Rules, onBegin: () => void,
 *   onScore: (score: number | null) => void}} props
 */
export function ScoreEntry({ pad, cell, rules, onBegin, onScore }) {
  const at = `${cell.player} ${cell.round}`;
  const [entry, setEntry] = useState(BLANK);
  const { left, typed, problem } = entry.at === at ? entry : BLANK;
  const tiles = startingTiles(rules);
  const old = scoreAt(pad, cell);
  const name = pad.players.find(({ player }) => player === cell.player)?.name ?? "";

  /** @param {Partial<typeof BLANK>} changes */
  function change(changes) {
    onBegin();
    setEntry({ ...BLANK, at, ...changes });
  }

  /** @param {number} tile */
  function toggle(tile) {
    const now = tiles.filter((each) => left.includes(each) !== (each === tile));
    change({ left: now, typed: now.length ? String(scoreFor(rules, now)) : "" });
  }

  /** @param {number | null} score */
  function write(score) {
    setEntry(BLANK);
    onScore(score);
  }

  function save() {
    const most = fullBox(rules);
    if (!typed.trim()) return old === null ? change({ problem: t("pad.blank") }) : write(old);
    const score = typedScore(typed, rules);
    if (score !== null && score <= most) write(score);
    else change({ typed, problem: t("pad.bad_score", { most }) });
  }

  // The buttons mean something new for each cell, so a double tap doesn't score for the next player.
  return (
    <Form class="stack pad-entry" onSubmit={save}>
      <div class="pad-whose">
        <h3 aria-live="polite">
          <bdi translate={false}>{shownName(name)}</bdi>{" "}
          <small class="soft">{t("turn.round", { round: cell.round + 1 })}</small>
        </h3>
        {old !== null && <Button label={t("pad.clear")} look="quiet" onClick={() => write(null)} />}
      </div>
      <Problem text={problem} />
      <Box tiles={tiles} open={tiles} picked={left} onPick={toggle}>
        <TextField
          label={t("pad.score")}
          inputMode="numeric"
          autocomplete="off"
          placeholder={old === null ? "" : number(old)}
          value={typed}
          onChange={(typed) => change({ typed })}
        />
      </Box>
      <div class="button-row">
        <Button label={t("sheet.shut")} look="large" data-meaning={at} onClick={() => write(0)} />
        <Button type="submit" label={t("pad.save")} look="primary large" data-meaning={at} />
      </div>
    </Form>
  );
}
