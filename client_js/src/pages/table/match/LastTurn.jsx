/** @import { EndedTurn, Table } from "../../../client/protocol.js" */
import { Dice } from "../../../parts/box/Dice.jsx";
import { Verdict } from "../../../parts/box/Verdict.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { rich } from "../../../ui/text/translate.js";
import "./LastTurn.css";

/**
 * Keeps the roll that ended a turn in view after the box has been reset. While the box itself
 * shows that, this is hidden and keeps its room.
 * @param {{table: Table, turn: EndedTurn, hidden: boolean}} props
 */
export function LastTurn({ table, turn, hidden }) {
  return (
    <div class={hidden ? "last-turn unseen" : "last-turn"}>
      <Dice dice={turn.dice} />
      <div>
        <p class="soft">
          {rich("ended.last", { name: <PlayerName table={table} seat={turn.seat} /> })}
        </p>
        <Verdict rules={table.rules} turn={turn} />
      </div>
    </div>
  );
}
