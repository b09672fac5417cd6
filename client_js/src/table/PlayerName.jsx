/** @import { Table } from "../protocol.js" */
import { number, t } from "../text/translate.js";
import "./PlayerName.css";

/**
 * A name always comes with its seat's number and shape, since two people may share one.
 * @param {{table: Table, seat: number}} props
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
      <bdi>{table.seats[seat]?.name ?? t("players.free")}</bdi>
    </span>
  );
}
