/** @import { Seat } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { useState } from "preact/hooks";
import { seatStatus } from "../../../client/game/seating.js";
import { ConfirmButton } from "../../../ui/actions.jsx";
import { Button } from "../../../ui/Button.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { RemovedPlayers } from "../../../ui/RemovedPlayers.jsx";
import { isolated, seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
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

/** @param {Element | null} question On a small phone, it may open below the fold. */
const bringIntoView = (question) => question?.scrollIntoView({ block: "nearest" });

/** @param {{visit: Visit, seat: Seat, index: number}} props */
function SeatRow({ visit, seat, index }) {
  const { table, view, locals, own, offers, send } = visit;
  const [confirming, setConfirming] = useState(false);
  const { player } = seat;
  const status = seatStatus(visit, index);
  const isShared = own.length > 1 && own.includes(index);
  const roles = [
    own.includes(index) && t(isShared ? "players.here" : "players.you"),
    player === table.host && t("players.host"),
  ];
  const canRemove = !locals.includes(player) && offers.whoMayAt("kick", index);
  const canLeave = isShared && !seat.away && offers.may(player, "leave");
  const crossLabel = t(canLeave ? "players.leave_as" : "players.remove", { name: seatName(seat) });
  // For the seat in turn, this button is beside the box.
  const holdsUp = status === "offline" && table.turn && table.turn.seat !== index;
  const caller = holdsUp && offers.whoMayAt("stand_in", index);
  const standIn = () => caller && send({ type: "stand_in", seat: index }, caller);
  const remove = () => send({ type: "kick", seat: index, player }, table.host);
  const free = () => send({ type: "kick", seat: index, player, ban: false }, table.host);

  function cross() {
    if (canLeave) send({ type: "leave" }, player);
    else if (seat.bot) remove();
    else setConfirming(!confirming);
  }

  return (
    <li aria-current={table.phase === "playing" && view.seat === index}>
      <div class="who">
        <PlayerName table={table} seat={index} />
        <small class="soft">{roles.filter(Boolean).join(", ")}</small>
      </div>
      {status && <small data-where={status}>{t(`players.${status}`)}</small>}
      {(canRemove || canLeave) && (
        <Button
          label="×"
          look="quiet cross"
          aria-label={crossLabel}
          title={crossLabel}
          onClick={cross}
        />
      )}
      {canRemove && confirming && (
        <div class="button-row" ref={bringIntoView}>
          <p>{t("players.remove_warning")}</p>
          <Button label={t("players.remove_no")} onClick={() => setConfirming(false)} />
          {offers.whoMayAt("free", index) && (
            <Button label={t("players.free_seat")} onClick={free} />
          )}
          <Button label={t("players.remove_yes")} look="primary" onClick={remove} />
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
