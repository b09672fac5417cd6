/** @import { Ranking, Table } from "../../../client/protocol.js" */
import { takenSeats } from "../../../client/game/seating.js";
import { Confetti } from "../../../parts/box/Confetti.jsx";
import { addition, number, t } from "../../../ui/text/translate.js";
import { Standings } from "./Standings.jsx";
import trophy from "./trophy.svg";
import "./Finale.css";

/** A longer sum is left to the score sheet. */
const LONGEST_SUM = 30;

/**
 * What lies on the felt once a match is over. `own` are this device's seats.
 * @param {{table: Table, ranking: Ranking | null, own: number[]}} props
 */
export function Finale({ table, ranking, own }) {
  if (!ranking?.seats.length) return null;
  if (takenSeats(table).length === 1) return <SoloScore table={table} ranking={ranking} />;
  const hasTrophy = table.winners.length > 0 && table.rules.scoring !== "digits";
  return (
    <>
      {hasTrophy && <img class="trophy" src={trophy} alt="" />}
      <Standings table={table} ranking={ranking} />
      {table.winners.some((seat) => own.includes(seat)) && <Confetti />}
    </>
  );
}

/** @param {{table: Table, ranking: Ranking}} props */
function SoloScore({ table, ranking }) {
  const [seat] = ranking.seats;
  // Someone who plays alone wins every round, so points say more.
  const counted = ranking.counts[0] === "shuts" ? "shuts" : "total";
  const figure = number(table.standings[seat]?.[counted] ?? 0);
  const scores = table.scores.flatMap((round) => round[seat] ?? []);
  const sum = counted === "total" && scores.length > 1 ? addition(scores) : "";
  return (
    <p class="solo-score">
      <small>{t(`sheet.${counted}`)}</small>{" "}
      <b class={figure.length > 4 ? "long" : undefined}>{figure}</b>{" "}
      {sum.length <= LONGEST_SUM && <small>{sum}</small>}
    </p>
  );
}
