/** @import { Command } from "../protocol.js" */
/** @import { Visit } from "./use_table.js" */
import { useState } from "preact/hooks";
import { moveOf } from "./moves.js";
import { picksIn } from "./scenes.js";
import { isToMove } from "./seating.js";

/** @typedef {ReturnType<typeof useMove>} Move */

/** @type {{picked: number[], refused: number[], sent: Command | null}} */
const UNTOUCHED = { picked: [], refused: [], sent: null };

/**
 * The decision that this person is making: their picks, and the command that is on its way.
 * @param {Visit} visit
 */
export function useMove({ table, scene, you, picks, send, tell }) {
  // The dice are in the key because a store that went back in time can repeat a step.
  const key = `${scene.table.turn?.step} ${scene.table.turn?.dice}`;
  const [kept, keep] = useState({ ...UNTOUCHED, key: "" });
  // Until this tab picks, it shows what everyone sees, so a reload keeps the picks.
  const shown = picksIn(scene, picks);
  const draft = kept.key === key && !scene.passing ? kept : { ...UNTOUCHED, picked: shown, key };
  const isPresent = !scene.passing && scene.table.turn?.step === table.turn?.step;
  const turn = isPresent && isToMove(table, you) ? table.turn : null;

  /** @param {Command} command */
  async function submit(command) {
    if (!turn || draft.sent) return;
    keep({ ...draft, sent: command });
    await send({ ...command, step: turn.step });
    keep((now) => (now.sent === command ? { ...now, sent: null } : now));
  }

  /**
   * @param {number[]} picked
   * @param {number[]} [refused]
   */
  function pick(picked, refused = []) {
    keep({ ...draft, picked, refused });
    tell({ type: "pick", step: turn?.step, tiles: picked });
  }

  return {
    /** The turn, if this person can act on it now. */
    turn,
    picked: turn ? draft.picked : shown,
    /** The tiles that were just put back because they make no move. */
    refused: draft.refused,
    sent: draft.sent,
    canPick: Boolean(turn?.dice && !draft.sent),

    /** @param {number} tile */
    toggle(tile) {
      const others = draft.picked.filter((picked) => picked !== tile);
      if (others.length < draft.picked.length) pick(others);
      else pick(table.rules.split === "single" ? [tile] : [...others, tile]);
    },

    undo: () => pick(draft.picked.slice(0, -1)),

    /** @param {number} count */
    roll: (count) => submit({ type: "roll", count }),

    close() {
      const tiles = turn && moveOf(turn, draft.picked);
      if (tiles) submit({ type: "close", tiles });
      else pick([], draft.picked);
    },
  };
}
