/** @import { Visit } from "../../../parts/table/use_table.js" */

import { localSeats, takenSeats } from "../../../client/game/seating.js";
import { whoMay } from "../../../parts/table/offers.js";
import { Button } from "../../../ui/Button.jsx";
import { RemovedPlayers } from "../../../ui/RemovedPlayers.jsx";
import { t } from "../../../ui/text/translate.js";
import { SeatRow } from "./SeatRow.jsx";
import "./Players.css";

/** @param {{visit: Visit}} props */
export function Players({ visit }) {
  const { table, presence, send } = visit;
  const own = localSeats(visit);
  const canLeave = own.length === 1 && !table.seats[own[0]]?.away && whoMay(visit, "leave");
  const shown = table.phase === "waiting" ? [...table.seats.keys()] : takenSeats(table);
  // Someone who is about to sit down does not think of themselves as a spectator.
  const watching = (presence?.watching ?? 0) - Number(table.phase === "waiting" && !own.length);
  const removed = visit.offers.get(table.host ?? "")?.let_back ?? [];
  return (
    <>
      <section class="card players">
        <header>
          <h2>{t("players.heading")}</h2>
          {watching > 0 ? (
            <small class="soft">{t("players.watching", { count: watching })}</small>
          ) : null}
        </header>
        <ul>
          {shown.map((index) => (
            <SeatRow key={`${index} ${table.seats[index]?.player}`} visit={visit} index={index} />
          ))}
        </ul>
        {canLeave && (
          <Button label={t("players.leave")} look="quiet" onClick={() => send({ type: "leave" })} />
        )}
      </section>
      <RemovedPlayers
        players={removed}
        onLetBack={(player) => send({ type: "let_back", player }, table.host)}
      />
    </>
  );
}
