/** @import { Visit } from "../use_visit.js" */
import { Dice } from "../../../parts/box/Dice.jsx";
import { Verdict } from "../../../parts/box/Verdict.jsx";
import { isAgainstBots } from "../../../parts/table/bot_pace.js";
import { SeatName } from "../../../parts/table/SeatFace.jsx";
import { rich } from "../../../ui/text/translate.js";
import "./LastTurns.css";

/**
 * The roll that ended the last turn. Against bots alone, turns pass quickly, so each seat's stays.
 * @param {{visit: Visit}} props
 */
export function LastTurns({ visit: { view, recent } }) {
  const { table } = view;
  if (!table.last_turn) return null;
  const turns = isAgainstBots(table) ? recent.turnsAt.get(table) : [table.last_turn];
  return (
    <div class="last-turns">
      {turns?.map((turn) => (
        <div key={turn.seat} class="last-turn">
          <Dice dice={turn.dice} />
          <div>
            <p class="soft">
              {rich("ended.last", { name: <SeatName table={table} seat={turn.seat} /> })}
            </p>
            <Verdict rules={table.rules} turn={turn} />
          </div>
        </div>
      ))}
    </div>
  );
}
