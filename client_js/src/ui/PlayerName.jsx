/** @import { Table } from "../client/protocol.js" */
import { seatName } from "./text/names.js";
import { number, t } from "./text/translate.js";
import "./PlayerName.css";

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
      <bdi translate={false}>{seatName(table.seats[seat])}</bdi>
    </span>
  );
}
