/** @import { EndedTurn, Table } from "../../protocol.js" */
import { Dice } from "../../box/Dice.jsx";
import { Verdict } from "../../box/Verdict.jsx";
import { rich } from "../../text/translate.js";
import { PlayerName } from "../../ui/PlayerName.jsx";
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
