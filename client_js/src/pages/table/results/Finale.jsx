/** @import { Table } from "../../../client/protocol.js" */

import { placedSeats, takenSeats } from "../../../client/game/seating.js";
import { Confetti } from "../../../parts/box/Confetti.jsx";
import { SoloScore } from "./SoloScore.jsx";
import { Standings } from "./Standings.jsx";
import { Trophy } from "./Trophy.jsx";

/**
 * What lies on the felt once a match is over. `own` are this device's seats.
 * @param {{table: Table, own: number[]}} props
 */
export function Finale({ table, own }) {
  if (placedSeats(table).length === 0) return null;
  if (takenSeats(table).length === 1) return <SoloScore table={table} />;
  return (
    <>
      {table.winners.length > 0 && table.rules.scoring !== "digits" && <Trophy />}
      <Standings table={table} />
      {table.winners.some((seat) => own.includes(seat)) && <Confetti />}
    </>
  );
}
