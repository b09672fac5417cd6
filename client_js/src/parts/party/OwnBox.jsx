/** @import { ComponentChildren } from "preact" */
/** @import { Command, PartyCommand, Turn } from "../../client/protocol.js" */
/** @import { Party, SeatedVisit } from "./use_party.js" */
/** @import { Control } from "../box/picking/Controls.jsx" */

import { Fold } from "../../ui/cards.jsx";
import { t } from "../../ui/text/translate.js";
import { HelperPicker } from "../box/helper/HelperPicker.jsx";
import { Controls, moveControls } from "../box/picking/Controls.jsx";
import { PickingBox } from "../box/picking/PickingBox.jsx";
import { Prompt } from "../box/picking/Prompt.jsx";
import { Shortcuts } from "../box/picking/Shortcuts.jsx";
import { useMove } from "../box/picking/use_move.js";
import { useSoundKey } from "../box/picking/use_shortcuts.js";
import { QuickSwitch } from "../box/quick/QuickSwitch.jsx";
import { useSpokenHelp } from "../box/speech/use_spoken_help.js";
import "./OwnBox.css";

/**
 * @typedef {ReturnType<typeof usePartyMove>} PartyMove
 *
 * As much of a `SeatedVisit` as a box needs, so that one can be shown before the server has it.
 * @typedef {object} BoxVisit
 * @property {Pick<Party, "code" | "rules" | "tiles" | "phase" | "round" | "step" | "stage"
 *   | "paused">} party
 * @property {Pick<SeatedVisit["me"], "status" | "open" | "dice" | "score" | "scores" | "away">} me
 * @property {Partial<NonNullable<SeatedVisit["own"]>> & {turn: Turn} | null} own
 * @property {SeatedVisit["chooser"]} [chooser]
 * @property {(command: Command | PartyCommand) => Promise<unknown>} command
 * @property {(command: PartyCommand) => Promise<unknown>} send
 */

/** @param {Pick<BoxVisit, "own">} visit */
export const askedTurn = ({ own }) =>
  own?.turn.moves.length || own?.turn.can_roll.length ? own.turn : null;

/**
 * The player's move at this step. `chosen` is their answer, once the server has it.
 * @param {BoxVisit} visit
 */
export function usePartyMove(visit) {
  const { party, own, command, send } = visit;
  const move = useMove({
    rules: party.rules,
    turn: party.paused ? null : askedTurn(visit),
    inView: askedTurn(visit),
    send: command,
    // It is kept through a lost connection as the close is, or that would count as right first time.
    onWrongTry: (tiles, step) => send({ type: "tried", step, tiles }),
  });
  return { ...move, chosen: own?.chosen };
}

/**
 * A player's box, with how things stand on `top`, its prompt and buttons, and then the rest.
 * `news` and `controls` replace the usual prompt's words and buttons, and `watched` replaces the
 * whole prompt. `betweenRolls` lies on the felt instead of the dice. `aid` joins the helper,
 * and `beside` comes before it. What is `folded` goes out of sight, and takes the settings along.
 * @param {{visit: BoxVisit, move: PartyMove, news?: string, controls?: Control[],
 *   speaksHelp?: boolean}
 *   & {[Slot in "top" | "betweenRolls" | "watched" | "aid" | "beside" | "folded"
 *   | "children"]?: ComponentChildren}} props
 */
export function OwnBox({ visit, move, news, controls, speaksHelp, ...slots }) {
  const { party, me, own, chooser } = visit;
  const { rules, tiles, round, stage, paused } = party;
  const isLate = me.status === "late";
  const closing = Array.isArray(move.chosen) ? move.chosen : [];
  const open = isLate ? tiles : me.open.filter((tile) => !closing.includes(tile));
  // The dice are picked up between rolls, so that the next are seen and heard to fall.
  const isBetweenRolls = me.status === "in" && stage === "shown";
  const dice = isBetweenRolls ? null : me.dice;
  const box = { seat: 0, round, open, dice };
  const ended = dice && me.score !== null ? { ...box, dice, score: me.score } : null;
  const position = { ...box, ended };
  // With no tiles that fit, a player is out only when the step ends, but should hear it now.
  const isStuck = own?.turn.dice && !own.turn.moves.length && !move.chosen && !me.away && dice;
  const isOut = me.status === "out" || me.status === "shut";
  const speech = useSpokenHelp({
    rules,
    move,
    isUsual: speaksHelp,
    chooser: chooser?.name,
    leftOpen: (isStuck || isOut) && open,
  });
  useSoundKey();
  // With nothing to close, the buttons are greyed out but keep their places.
  const usual = move.turn
    ? moveControls(move)
    : [
        { label: t("move.close"), emoji: "✅" },
        { label: t("move.undo"), emoji: "↩️" },
      ];
  const shortcuts = (
    <div class="party-keys">
      <Shortcuts tiles={tiles} coach={false} />
    </div>
  );
  return (
    <div class="party-play">
      <div class="party-top">{slots.top}</div>
      <PickingBox
        rules={rules}
        position={position}
        move={move}
        helped={Boolean(move.turn)}
        speech={speech}
      >
        {paused ? (
          <span class="pause-mark" role="img" aria-label={t("party.paused")} />
        ) : isLate ? (
          <p>{t("party.late.why")}</p>
        ) : (
          isBetweenRolls && slots.betweenRolls
        )}
      </PickingBox>
      <div class="party-controls">
        {slots.watched || <Prompt rules={rules} move={move} news={news} isSpoken={speech.isOn} />}
        <Controls move={move} controls={controls ?? usual} />
      </div>
      <div class="party-more stack">
        {slots.beside}
        <div class="aids">
          <HelperPicker />
          {slots.aid}
        </div>
        {!slots.folded && <QuickSwitch />}
        {slots.children}
        {slots.folded ? (
          <Fold heading={t("host.more")}>
            {slots.folded}
            <QuickSwitch />
            {shortcuts}
          </Fold>
        ) : (
          shortcuts
        )}
      </div>
    </div>
  );
}
