/** @import { Seat } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { useState } from "preact/hooks";
import { startingTiles } from "../../../client/game/rules.js";
import { seatOf, seatStatus } from "../../../client/game/seating.js";
import { BoxPicture } from "../../../parts/box/BoxPicture.jsx";
import { SeatFace } from "../../../parts/table/SeatFace.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Icon } from "../../../ui/Icon.jsx";
import { seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { AddPlayers } from "./AddPlayers.jsx";
import "./Seats.css";

/**
 * The seats around the box. A tap on one opens its choices beneath them.
 * @param {{visit: Visit, onInvite?: () => void}} props `onInvite` is for those who belong here.
 */
export function Seats({ visit, onInvite }) {
  const { table } = visit;
  const tiles = startingTiles(table.rules);
  // The choices are for whoever was in the seat at the tap, so they close when that changes.
  const [tapped, setTapped] = useState("");
  /** @param {number} index */
  const keyOf = (index) => `${index} ${table.seats[index]?.player}`;
  const chosen = table.seats.findIndex((_, index) => keyOf(index) === tapped);
  if (tapped && chosen < 0) setTapped("");
  const toRemove = table.seats[chosen];
  /** @param {number} index */
  const choose = (index) => setTapped(index === chosen ? "" : keyOf(index));
  return (
    <>
      <div class="seats">
        <BoxPicture tiles={tiles} open={tiles} dice={[5, 3]} />
        <ul aria-label={t("players.heading")}>
          {table.seats.map((seat, index) => (
            <li key={keyOf(index)} class={seat ? undefined : "free"}>
              <span class="spoken" role="img" aria-label={t("players.seat", { seat: index + 1 })} />
              {seat ? (
                <TakenSeat visit={visit} seat={seat} index={index} onAsk={() => choose(index)} />
              ) : (
                <FreeSeat isOpen={index === chosen} onClick={onInvite && (() => choose(index))} />
              )}
            </li>
          ))}
        </ul>
      </div>
      {toRemove && <Removal visit={visit} player={toRemove.player} onKeep={() => setTapped("")} />}
      {toRemove === null && onInvite && (
        <div class="card" ref={bringIntoView}>
          <Button label={t("invite.heading")} emoji="👥" onClick={onInvite} />
          <AddPlayers visit={visit} seat={chosen} />
        </div>
      )}
    </>
  );
}

/** @param {Element | null} choices On a small phone, they may open below the fold. */
const bringIntoView = (choices) => choices?.scrollIntoView({ block: "nearest" });

/** @param {{isOpen: boolean, onClick?: () => void}} props */
function FreeSeat({ isOpen, onClick }) {
  const Chair = onClick ? "button" : "div";
  return (
    <Chair class="chair" aria-expanded={onClick && isOpen} onClick={onClick}>
      <span class="seat-face">{onClick && <Icon shape="plus" />}</span>
      {t("players.free")}
    </Chair>
  );
}

/** @param {{visit: Visit, seat: Seat, index: number, onAsk: () => void}} props */
function TakenSeat({ visit, seat, index, onAsk }) {
  const { table, locals, own, offers, send } = visit;
  const { player } = seat;
  const name = seatName(seat);
  const status = seatStatus(visit, index);
  const isShared = own.length > 1 && own.includes(index);
  const notes = [
    own.includes(index) && t(isShared ? "players.here" : "players.you"),
    player === table.host && t("players.host"),
    (status === "offline" || status === "expected") && t(`players.${status}`),
  ];
  const canRemove = !locals.includes(player) && offers.whoMayAt("kick", index);
  const canLeave = isShared && !seat.away && offers.may(player, "leave");
  const label = t(canLeave ? "players.leave_as" : "players.remove", { name });

  function cross() {
    if (canLeave) send({ type: "leave" }, player);
    else if (seat.bot) send({ type: "kick", seat: index, player }, table.host);
    else onAsk();
  }

  return (
    <div class="chair" data-status={status}>
      <span class="seat-face">
        <SeatFace table={table} seat={index} />
      </span>
      <bdi translate={false}>{name}</bdi>
      <small class="soft">{notes.filter(Boolean).join(", ")}</small>
      {(canRemove || canLeave) && (
        <button type="button" class="cross" aria-label={label} title={label} onClick={cross}>
          <Icon shape="close" />
        </button>
      )}
    </div>
  );
}

/** @param {{visit: Visit, player: string, onKeep: () => void}} props */
function Removal({ visit: { table, offers, send }, player, onKeep }) {
  const seat = seatOf(table, player);
  /** @param {boolean} ban */
  const kick = (ban) => send({ type: "kick", seat, player, ban }, table.host);
  return (
    <div class="card" ref={bringIntoView}>
      <h2>{t("players.remove", { name: seatName(table.seats[seat]) })}</h2>
      <p>{t("players.remove_warning")}</p>
      <div class="button-row">
        <Button label={t("players.remove_no")} onClick={onKeep} />
        {offers.whoMayAt("free", seat) && (
          <Button label={t("players.free_seat")} onClick={() => kick(false)} />
        )}
        <Button label={t("players.remove_yes")} onClick={() => kick(true)} />
      </div>
    </div>
  );
}
