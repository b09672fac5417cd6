/** @import { PartyCommand } from "../../client/protocol.js" */
/** @import { PartyVisit } from "./use_party.js" */
import { useMove } from "../box/picking/use_move.js";
import { rulesOf } from "./rules.js";

/**
 * What this step asks of the player, and what became of it.
 * @param {PartyVisit} visit
 */
export function usePartyMove({ outline, view: { party, me }, own, send, tell }) {
  const inStep = party.stage === "roll" || party.stage === "close";
  // A `turn` comes just after its `view`.
  const turn = inStep && own?.turn?.step === party.step ? own.turn : null;
  const asked = turn?.moves.length || turn?.can_roll.length ? turn : null;
  const chosen = (turn && own?.chosen) ?? null;

  const move = useMove({
    rules: rulesOf(outline),
    turn: party.paused ? null : asked,
    inView: asked,
    send: (command) => send(/** @type {PartyCommand} */ (command)),
    onWrongTry: (tiles, step) => tell({ type: "tried", step, tiles }),
  });
  return {
    move,
    chosen,
    /** No tiles fit, though they are out only when the step ends. */
    isStuck: Boolean(turn?.dice && me?.status === "in" && !me.away && !asked && !chosen),
    /** Their last decision was made for them, and they have not begun on the next. */
    wasMissed: Boolean(own?.made_for_you) && move.picked.length === 0,
  };
}
