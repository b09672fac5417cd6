/** @import { Turn } from "../../../client/protocol.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { helpStep, quickMovesOn, usePreference } from "../../../client/storage/preferences.js";

/** Whether quick moves are in force. A child who has the helper needs time to check each sum. */
export function useQuickMoves() {
  const [isChosen, choose] = usePreference(quickMovesOn);
  const [help] = usePreference(helpStep);
  const isBarred = help !== "off";
  return { isOn: isChosen && !isBarred, isChosen, isBarred, choose };
}

/** Long enough to see the tiles fall and the dice picked up, so that a new roll looks new. */
const ROLL_AFTER_MS = 400;
/** Whoever has waited this long for the network may no longer be looking. */
const PATIENCE_MS = 3000;

/** @param {Pick<Turn, "round" | "seat" | "open">} box */
const nameOf = ({ round, seat, open }) => `${round} ${seat} ${open}`;

/**
 * The roll that follows a quick move. It follows only a close that this tab made. So nothing rolls
 * by itself at the start of a turn, after a reload, or in a second tab.
 * @param {Turn | null} turn
 * @param {boolean} isOn
 * @param {(count: number) => Promise<unknown>} roll
 */
export function useFollowingRoll(turn, isOn, roll) {
  const [expected, expect] = useState("");
  const latestRoll = useRef(roll);
  latestRoll.current = roll;
  /** @param {string} box */
  const forget = (box) => expect((now) => (now === box ? "" : now));

  const isDue = isOn && turn?.can_roll.length === 1 && nameOf(turn) === expected;
  useLayoutEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(async () => {
      if (!document.hidden) await latestRoll.current(turn.can_roll[0]);
      forget(expected);
    }, ROLL_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isDue, expected]);

  return {
    isDue,

    /**
     * @param {Turn} closing
     * @param {number[]} tiles
     * @param {Promise<unknown>} answered
     */
    async follow(closing, tiles, answered) {
      const open = closing.open.filter((tile) => !tiles.includes(tile));
      const box = nameOf({ ...closing, open });
      expect(box);
      const timer = setTimeout(forget, PATIENCE_MS, box);
      await answered;
      clearTimeout(timer);
    },
  };
}
