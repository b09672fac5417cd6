/** @import { ComponentChildren } from "preact" */
/** @import { Move } from "../box/picking/use_move.js" */
/** @import { OwnTurn, PartyPlayer } from "../../client/protocol.js" */
/** @import { PartyVisit } from "./use_party.js" */

import { startingTiles } from "../../client/game/rules.js";
import { t } from "../../ui/text/translate.js";
import { PickingBox } from "../box/picking/PickingBox.jsx";
import { rulesOf } from "./rules.js";
import "./OwnBox.css";

/**
 * `children` lie on the felt between rolls.
 * @param {{visit: PartyVisit, me: PartyPlayer, move: Move, chosen: OwnTurn["chosen"],
 *   children?: ComponentChildren}} props
 */
export function OwnBox({ visit: { outline, view }, me, move, chosen, children }) {
  const { round, stage, paused } = view.party;
  const rules = rulesOf(outline);
  const seat = view.seat ?? 0;
  const isLate = me.status === "late";
  const closing = Array.isArray(chosen) ? chosen : [];
  const open = isLate ? startingTiles(rules) : me.open.filter((tile) => !closing.includes(tile));
  // The dice are picked up between rolls, so that the next are seen and heard to fall.
  const isBetweenRolls = me.status === "in" && stage === "shown";
  const dice = isBetweenRolls ? null : me.dice;
  const ended = dice && me.score !== null ? { seat, round, open, dice, score: me.score } : null;
  return (
    <PickingBox
      rules={rules}
      position={{ seat, round, open, dice, ended }}
      move={move}
      helped={Boolean(move.turn)}
    >
      {paused ? (
        <span class="pause-mark" role="img" aria-label={t("party.paused")} />
      ) : isLate ? (
        <p>{t("party.late.why")}</p>
      ) : (
        isBetweenRolls && children
      )}
    </PickingBox>
  );
}
