/** @import { Command, Rules, Turn } from "../../../client/protocol.js" */
import { useRef, useState } from "preact/hooks";
import { breaksRule, moveOf, overshoots } from "../../../client/game/moves.js";
import { helpStep, showsSum } from "../../../client/storage/preferences.js";
import { useFollowingRoll, useQuickMoves } from "../quick/use_quick_moves.js";

/**
 * @typedef {ReturnType<typeof useMove>} Move
 * @typedef {{type: "roll", count: number} | {type: "close", tiles: number[]}} Choice
 */

/** The server counts no more at one step, and they must not crowd out the close while offline. */
const MOST_WRONG_TRIES = 3;

/** @type {{picked: number[], refused: number[], sent: Choice | null}} */
const UNTOUCHED = { picked: [], refused: [], sent: null };

/**
 * The decision that this person is making: their picks, and the command that is on its way.
 * @param {object} decision
 * @param {Rules} decision.rules
 * @param {Turn | null} decision.turn Null unless they can act on it now.
 * @param {(command: Command) => Promise<unknown>} decision.send Is given `roll` and `close`.
 * @param {Turn | null} [decision.inView] The turn on the screen, which may be another's.
 * @param {number[]} [decision.shown] The picks to show until this tab makes its own.
 * @param {(tiles: number[], step: number) => void} [decision.onPick]
 * @param {(tiles: number[], step: number) => void} [decision.onWrongTry] For each pick that the
 *   page shows to be wrong, once. A slip that the player mends unaided is none.
 */
export function useMove({ rules, turn, send, inView = turn, shown = [], onPick, onWrongTry }) {
  // The dice are in the key because a store that went back in time can repeat a step.
  const key = `${inView?.step} ${inView?.dice}`;
  const [kept, keep] = useState({ ...UNTOUCHED, key: "" });
  const draft = kept.key === key ? kept : { ...UNTOUCHED, picked: shown, key };

  /** @param {number[]} picked */
  const isForbidden = (picked) => turn !== null && breaksRule(rules, turn, picked);
  const isDraftForbidden = isForbidden(draft.picked);

  const wrongTries = useRef({ key, picks: new Set() });

  /** @param {number[]} tiles */
  function noteWrongTry(tiles) {
    if (wrongTries.current.key !== key) wrongTries.current = { key, picks: new Set() };
    const { picks } = wrongTries.current;
    const pick = String([...tiles].sort());
    if (!turn || picks.has(pick) || picks.size >= MOST_WRONG_TRIES) return;
    picks.add(pick);
    onWrongTry?.(tiles, turn.step);
  }

  const { isOn: isQuick } = useQuickMoves();
  const following = useFollowingRoll(turn, isQuick, roll);

  /**
   * @param {Choice} command
   * @param {number[]} [picked]
   */
  async function submit(command, picked = draft.picked) {
    if (!turn || draft.sent) return;
    keep({ ...draft, picked, refused: [], sent: command });
    await send({ ...command, step: turn.step });
    keep((now) => (now.sent === command ? { ...now, sent: null } : now));
  }

  /** @param {number} count */
  function roll(count) {
    return submit({ type: "roll", count });
  }

  /**
   * @param {number[]} picked
   * @returns {boolean} Whether they make a move.
   */
  function tryToClose(picked) {
    const tiles = turn && moveOf(turn, picked);
    if (!tiles) return false;
    const answered = submit({ type: "close", tiles }, picked);
    if (isQuick) following.follow(turn, tiles, answered);
    return true;
  }

  /**
   * @param {number[]} picked
   * @param {number[]} [refused]
   */
  function pick(picked, refused = []) {
    keep({ ...draft, picked, refused });
    if (turn) onPick?.(picked, turn.step);
  }

  return {
    /** The turn, if this person can act on it now. */
    turn,
    picked: turn ? draft.picked : shown,
    /** The picks that a house rule forbids, or the tiles just put back as they make no move. */
    refused: isDraftForbidden ? draft.picked : draft.refused,
    sent: draft.sent,
    canPick: Boolean(turn?.dice && !draft.sent),
    /** Picking a whole move closes it. */
    isQuick,
    /** The roll that is due needs no tap. */
    rollsItself: following.isDue,

    /** @param {number} tile */
    toggle(tile) {
      const others = draft.picked.filter((picked) => picked !== tile);
      // Putting a tile back never closes the rest: the player may be starting again.
      if (others.length < draft.picked.length) return pick(others);
      // A tap takes the place of the tile that broke a rule.
      const kept = isDraftForbidden ? others.slice(0, -1) : others;
      const picked = rules.split === "single" ? [tile] : [...kept, tile];
      // Quick moves and the running sum give the verdict at once, so nobody closes a wrong sum.
      const isJudged = isQuick || showsSum(helpStep.get());
      const isTooMuch = isJudged && turn && overshoots(turn, kept, tile);
      if (isForbidden(picked) || (isTooMuch && rules.split === "any")) noteWrongTry(picked);
      if (!(isQuick && tryToClose(picked))) pick(picked);
    },

    undo: () => pick(draft.picked.slice(0, -1)),

    roll,

    close() {
      if (!turn || tryToClose(draft.picked)) return;
      noteWrongTry(draft.picked);
      pick([], draft.picked);
    },
  };
}
