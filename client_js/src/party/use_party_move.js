/** @import { PartyCommand } from "../protocol.js" */
/** @import { PartyVisit } from "./use_party.js" */
import { useRef } from "preact/hooks";
import { useMove } from "../box/picking/use_move.js";
import { rulesOf } from "./rules.js";

/**
 * What this step asks of the player, and what became of it.
 * @param {PartyVisit} visit
 */
export function usePartyMove({ outline, view: { party, me }, own, send, tell }) {
  const steps = useRef({ asked: 0, answered: 0 }).current;
  const inStep = party.stage === "roll" || party.stage === "close";
  // A `turn` comes just after its `view`.
  const turn = inStep && own?.turn?.step === party.step ? own.turn : null;
  const asked = turn?.moves.length || turn?.can_roll.length ? turn : null;
  const chosen = (turn && own?.chosen) ?? null;
  if (asked) steps.asked = party.step;
  if (chosen) steps.answered = party.step;

  const move = useMove({
    rules: rulesOf(outline),
    turn: party.paused ? null : asked,
    inView: asked,
    send(command) {
      steps.answered = party.step;
      return send(/** @type {PartyCommand} */ (command));
    },
    onWrongTry: (tiles, step) => tell({ type: "tried", step, tiles }),
  });
  return {
    move,
    chosen,
    /** No tiles fit, though they are out only when the step ends. */
    isStuck: Boolean(turn?.dice && me?.status === "in" && !me.away && !asked && !chosen),
    /** The step that has just ended did so without their answer. */
    wasMissed: !inStep && steps.asked === party.step && steps.answered !== party.step,
  };
}
