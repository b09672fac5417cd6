/** @import { TakenSeat } from "../players/seat_choices.jsx" */
/** @import { Visit } from "../use_visit.js" */

import { useState } from "preact/hooks";
import { startingTiles } from "../../../client/game/rules.js";
import { seatStatus } from "../../../client/game/seating.js";
import { BoxPicture } from "../../../parts/box/BoxPicture.jsx";
import { SeatFace } from "../../../parts/table/SeatFace.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Icon } from "../../../ui/Icon.jsx";
import { seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { bringIntoView, crossAt, RemovalAnswers, rolesAt } from "../players/seat_choices.jsx";
import { AddPlayers } from "./AddPlayers.jsx";
import "./Seats.css";

/**
 * The seats around the box. A tap on one opens its choices beneath them.
 * @param {{visit: Visit, onInvite?: () => void, isInviteShown: boolean, onOpen: () => void}} props
 *   `onInvite` is for those who belong here. A free seat offers it unless the page does already.
 */
export function Seats({ visit, onInvite, isInviteShown, onOpen }) {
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
  function choose(index) {
    onOpen();
    setTapped(index === chosen ? "" : keyOf(index));
  }
  return (
    <>
      <div class="seats">
        <BoxPicture tiles={tiles} open={tiles} dice={[5, 3]} />
        <ul aria-label={t("players.heading")}>
          {table.seats.map((seat, index) => (
            <li key={keyOf(index)} class={seat ? undefined : "free"}>
              <span class="spoken" role="img" aria-label={t("players.seat", { seat: index + 1 })} />
              {seat ? (
                <TakenChair visit={visit} seat={seat} index={index} onAsk={() => choose(index)} />
              ) : (
                <FreeSeat isOpen={index === chosen} onClick={onInvite && (() => choose(index))} />
              )}
            </li>
          ))}
        </ul>
      </div>
      {toRemove && (
        <div class="card" ref={bringIntoView}>
          <h2>{t("players.remove", { name: seatName(toRemove) })}</h2>
          <p>{t("players.remove_warning")}</p>
          <div class="button-row">
            <RemovalAnswers
              visit={visit}
              seat={toRemove}
              index={chosen}
              onKeep={() => setTapped("")}
            />
          </div>
        </div>
      )}
      {toRemove === null && onInvite && (
        <div class="card" ref={bringIntoView}>
          {!isInviteShown && <Button label={t("invite.heading")} emoji="👥" onClick={onInvite} />}
          <AddPlayers visit={visit} seat={chosen} />
        </div>
      )}
    </>
  );
}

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

/** @param {TakenSeat & {onAsk: () => void}} props */
function TakenChair({ onAsk, ...taken }) {
  const { visit, seat, index } = taken;
  const status = seatStatus(visit, index);
  const absence = (status === "offline" || status === "expected") && t(`players.${status}`);
  const cross = crossAt(taken, onAsk);
  return (
    <div class="chair" data-status={status}>
      <span class="seat-face">
        <SeatFace table={visit.table} seat={index} />
      </span>
      <bdi translate={false}>{seatName(seat)}</bdi>
      <small class="soft">{[...rolesAt(taken), absence].filter(Boolean).join(", ")}</small>
      {cross && (
        <button type="button" class="cross" {...cross}>
          <Icon shape="close" />
        </button>
      )}
    </div>
  );
}
