/** @import { Visit } from "../../../parts/table/use_table.js" */
import { isAgainstBots } from "../../../parts/table/bot_pace.js";
import { LastTurn } from "./LastTurn.jsx";
import { latestTurns } from "./latest_turns.js";
import "./LastTurns.css";

/**
 * The turn that ended last. Against bots alone, turns pass quickly, so each seat's stays.
 * @param {{visit: Visit}} props
 */
export function LastTurns({ visit: { view, turnsSeen } }) {
  const { table, ended } = view;
  if (!table.last_turn) return null;
  const turns = latestTurns(isAgainstBots(table) ? turnsSeen : [], table.last_turn);
  return (
    <div class="last-turns">
      {turns.map((turn) => (
        <LastTurn key={turn.seat} table={table} turn={turn} hidden={turn.seat === ended?.seat} />
      ))}
    </div>
  );
}
