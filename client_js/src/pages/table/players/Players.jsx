/** @import { TakenSeat } from "./seat_choices.jsx" */
/** @import { Visit } from "../use_visit.js" */

import { useState } from "preact/hooks";
import { seatStatus } from "../../../client/game/seating.js";
import { SeatName } from "../../../parts/table/SeatFace.jsx";
import { ConfirmButton } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { RemovedPlayers } from "../../../ui/RemovedPlayers.jsx";
import { isolated, seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { bringIntoView, crossAt, RemovalAnswers, rolesAt } from "./seat_choices.jsx";
import "./Players.css";

/** @param {{visit: Visit}} props */
export function Players({ visit }) {
  const { table, own, presence, offers, send } = visit;
  const canLeave = own.length === 1 && !table.seats[own[0]]?.away && offers.whoMay("leave");
  const count = presence?.watching ?? 0;
  return (
    <>
      <section class="card players">
        <header>
          <h2>{t("players.heading")}</h2>
          {count > 0 && <small class="soft">{t("players.watching", { count })}</small>}
        </header>
        <ul>
          {table.seats.map((seat, index) =>
            seat ? (
              <SeatRow key={`${index} ${seat.player}`} visit={visit} seat={seat} index={index} />
            ) : null,
          )}
        </ul>
        {canLeave && (
          <Button label={t("players.leave")} look="quiet" onClick={() => send({ type: "leave" })} />
        )}
      </section>
      <RemovedPlayers
        players={offers.get(table.host)?.let_back ?? []}
        onLetBack={(player) => send({ type: "let_back", player }, table.host)}
      />
    </>
  );
}

/** @param {TakenSeat} taken */
function SeatRow(taken) {
  const { visit, seat, index } = taken;
  const { table, view, offers, send } = visit;
  const [confirming, setConfirming] = useState(false);
  const status = seatStatus(visit, index);
  const cross = crossAt(taken, () => setConfirming(!confirming));
  // For the seat in turn, this button is beside the box.
  const holdsUp = status === "offline" && table.turn && table.turn.seat !== index;
  const caller = holdsUp && offers.whoMayAt("stand_in", index);
  const standIn = () => caller && send({ type: "stand_in", seat: index }, caller);

  return (
    <li aria-current={table.phase === "playing" && view.seat === index}>
      <div class="who">
        <SeatName table={table} seat={index} />
        <small class="soft">{rolesAt(taken).filter(Boolean).join(", ")}</small>
      </div>
      {status && <small data-where={status}>{t(`players.${status}`)}</small>}
      {cross && <Button label="×" look="quiet cross" {...cross} />}
      {cross && confirming && (
        <div class="button-row" ref={bringIntoView}>
          <p>{t("players.remove_warning")}</p>
          <RemovalAnswers {...taken} onKeep={() => setConfirming(false)} />
        </div>
      )}
      {caller && (
        <ConfirmButton
          action={t("players.stand_in")}
          warning={t("players.stand_in_warning", { name: isolated(seatName(seat)) })}
          no={t("players.wait")}
          onYes={standIn}
        />
      )}
    </li>
  );
}
