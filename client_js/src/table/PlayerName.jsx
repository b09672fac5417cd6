/** @import { Seat, Table } from "../protocol.js" */
import { LEVELS } from "../protocol.js";
import { number, t } from "../text/translate.js";
import "./PlayerName.css";

/** @param {Seat | null} seat */
export function seatName(seat) {
  if (!seat) return t("players.free");
  return seat.bot && LEVELS.includes(seat.bot) ? t(`bot.${seat.bot}`) : seat.name;
}

/**
 * A name always comes with its seat's number and shape, since two people may share one.
 * @param {{table: Pick<Table, "seats">, seat: number}} props
 */
export function PlayerName({ table, seat }) {
  return (
    <span class="player-name">
      <span
        class="seat-mark"
        data-seat={seat}
        role="img"
        aria-label={t("players.seat", { seat: seat + 1 })}
      >
        {number(seat + 1)}
      </span>
      <bdi>{seatName(table.seats[seat])}</bdi>
    </span>
  );
}
