/** @import { ComponentChildren } from "preact" */
/** @import { EndedTurn, Rules } from "../../../client/protocol.js" */
/** @import { Move } from "./use_move.js" */
/** @import { SpokenHelp } from "../speech/use_spoken_help.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { fittingTiles } from "../../../client/game/moves.js";
import { startingTiles } from "../../../client/game/rules.js";
import { hasPlayedTurn, helpStep, usePreference } from "../../../client/storage/preferences.js";
import { Box } from "../Box.jsx";
import { Dice } from "../Dice.jsx";
import { HelpedDice } from "../helper/HelpedDice.jsx";
import { play } from "../sound/sounds.js";
import { SpeechButtons } from "../speech/SpeechButtons.jsx";
import { Verdict } from "../Verdict.jsx";

/**
 * One box at one moment. A `Turn` is one.
 * @typedef {object} Position
 * @property {number} seat
 * @property {number} round
 * @property {number[]} open
 * @property {number[] | null} dice
 * @property {EndedTurn | null} [ended]
 */

/**
 * A box in play, with its dice, sounds and helper. `advised` is the coach's move, and `children`
 * lie beside the dice.
 * @param {{rules: Rules, position: Position, move: Move, isYours?: boolean, helped?: boolean,
 *   advised?: number[], speech?: SpokenHelp, children?: ComponentChildren}} props
 */
export function PickingBox({
  rules,
  position,
  move,
  isYours = true,
  helped = isYours,
  advised,
  speech,
  children,
}) {
  const { dice, ended } = position;
  const { turn, picked, sent, canPick } = move;
  const [help] = usePreference(helpStep);
  // Tiles fall at the tap, whatever the network does. A refusal stands them up again.
  const open = position.open.filter((tile) => sent?.type !== "close" || !picked.includes(tile));
  const fitting = advised ?? (turn && help === "fits" ? fittingTiles(turn, picked) : []);
  useSounds(position, { open, picked, isYours });
  const endsOwnTurn = Boolean(isYours && ended);
  useLayoutEffect(() => void (endsOwnTurn && hasPlayedTurn.set(true)), [endsOwnTurn]);
  return (
    <Box
      tiles={startingTiles(rules)}
      open={open}
      picked={picked}
      fitting={fitting.filter((tile) => canPick && !picked.includes(tile))}
      onPick={canPick ? move.toggle : undefined}
      closesAtOnce={move.isQuick}
    >
      {dice && helped && !ended && help !== "off" ? (
        <HelpedDice
          key={`${position.seat} ${position.round} ${position.open}`}
          dice={dice}
          step={help}
        />
      ) : (
        <Dice dice={dice} shaking={sent?.type === "roll" ? sent.count : 0} />
      )}
      {ended && <Verdict rules={rules} turn={ended} />}
      {children}
      {speech && <SpeechButtons speech={speech} />}
    </Box>
  );
}

/**
 * Sounds follow what the box shows, so a tile clacks as it falls and not as the server answers.
 * @param {Position} position
 * @param {{open: number[], picked: number[], isYours: boolean}} box
 */
export function useSounds({ dice, ended, seat, round }, { open, picked, isYours }) {
  const now = { turn: `${round} ${seat}`, dice, open, picked, ended };
  const shown = useRef(now);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = now;
    if (now.turn !== before.turn) return void (isYours && play("yours"));
    if (dice && !before.dice) play("roll");
    if (open.length < before.open.length) play("clack");
    else if (dice && picked.length !== before.picked.length && !ended) play("pick");
    if (ended && !before.ended) play(open.length ? "ended" : "shut");
  });
}
