/** @import { Move } from "../box/picking/use_move.js" */
/** @import { OwnTurn, PartyPlayer } from "../protocol.js" */
/** @import { PartyVisit } from "../party/use_party.js" */
import { PickingBox } from "../box/picking/PickingBox.jsx";
import { startingTiles } from "../game/rules.js";
import { rulesOf } from "../party/rules.js";
import { t } from "../text/translate.js";
import { Split } from "./Split.jsx";
import "./OwnBox.css";

/** @param {{visit: PartyVisit, me: PartyPlayer, move: Move, chosen: OwnTurn["chosen"]}} props */
export function OwnBox({ visit: { outline, view }, me, move, chosen }) {
  const { round, stage, split, paused } = view.party;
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
        isBetweenRolls && <Split split={split} />
      )}
    </PickingBox>
  );
}
