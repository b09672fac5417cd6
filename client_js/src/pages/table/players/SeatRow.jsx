/** @import { Seat } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */

import { useState } from "preact/hooks";
import { localSeats } from "../../../client/game/seating.js";
import { mayCommand, whoMayAt } from "../../../parts/table/offers.js";
import { Button } from "../../../ui/Button.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";

/**
 * @param {Visit} visit
 * @param {Seat} seat
 */
function whereabouts({ table, presence, locals }, seat) {
  if (seat.bot) return "bot";
  if (seat.removed) return null;
  if (seat.away) return table.phase === "waiting" ? "expected" : "away";
  if (!presence) return null;
  return [...locals, ...presence.online].includes(seat.player) ? "online" : "offline";
}

/** @param {Element | null} question On a small phone, it may open below the fold. */
const bringIntoView = (question) => question?.scrollIntoView({ block: "nearest" });

/** @param {{visit: Visit, index: number}} props */
export function SeatRow({ visit, index }) {
  const { table, view, locals, send } = visit;
  const [confirming, setConfirming] = useState(false);
  const seat = table.seats[index];
  if (!seat) {
    return (
      <li class="free">
        <PlayerName table={table} seat={index} />
      </li>
    );
  }
  const { player } = seat;
  const name = seatName(seat);
  const where = whereabouts(visit, seat);
  const own = localSeats(visit);
  const shared = own.length > 1 && own.includes(index);
  const roles = [
    own.includes(index) && t(shared ? "players.here" : "players.you"),
    player === table.host && t("players.host"),
  ];
  const removable = !locals.includes(player) && whoMayAt(visit, "kick", index);
  // For the seat in turn, this is beside the box.
  const holdsUp = where === "offline" && table.turn && table.turn.seat !== index;
  const caller = holdsUp && whoMayAt(visit, "stand_in", index);
  const remove = () => send({ type: "kick", seat: index, player }, table.host);
  return (
    <li aria-current={table.phase === "playing" && view.seat === index}>
      <div class="who">
        <PlayerName table={table} seat={index} />
        <small class="soft">{roles.filter(Boolean).join(", ")}</small>
      </div>
      {where && <small data-where={where}>{t(`players.${where}`)}</small>}
      {removable && (
        <Button
          look="quiet cross"
          aria-label={t("players.remove", { name })}
          title={t("players.remove", { name })}
          onClick={() => (seat.bot ? remove() : setConfirming(!confirming))}
        >
          ×
        </Button>
      )}
      {shared && !seat.away && mayCommand(visit, player, "leave") && (
        <Button
          look="quiet cross"
          aria-label={t("players.leave_as", { name })}
          title={t("players.leave_as", { name })}
          onClick={() => send({ type: "leave" }, player)}
        >
          ×
        </Button>
      )}
      {removable && confirming && (
        <div class="button-row" ref={bringIntoView}>
          <p>{t("players.remove_warning")}</p>
          <Button label={t("players.remove_no")} onClick={() => setConfirming(false)} />
          {whoMayAt(visit, "free", index) && (
            <Button
              label={t("players.free_seat")}
              onClick={() => send({ type: "kick", seat: index, player, ban: false }, table.host)}
            />
          )}
          <Button label={t("players.remove_yes")} look="primary" onClick={remove} />
        </div>
      )}
      {caller && (
        <Button
          label={t("players.stand_in")}
          onClick={() => send({ type: "stand_in", seat: index }, caller)}
        />
      )}
    </li>
  );
}
