/** @import { Table } from "../client/protocol.js" */
import { BotFace } from "./BotFace.jsx";
import { seatName } from "./text/names.js";
import { number, t } from "./text/translate.js";
import "./PlayerName.css";

/**
 * A name comes with its seat's number and shape, since two people may share one. A bot has its
 * face instead, unless it has a twin at the table.
 * @param {{table: Pick<Table, "seats">, seat: number}} props
 */
export function PlayerName({ table, seat }) {
  const level = table.seats[seat]?.bot;
  const hasFace = level && table.seats.filter((each) => each?.bot === level).length === 1;
  return (
    <span class="player-name">
      <span
        class={hasFace ? "bot-mark" : "seat-mark"}
        data-seat={seat}
        role="img"
        aria-label={t("players.seat", { seat: seat + 1 })}
      >
        {hasFace ? <BotFace level={level} /> : number(seat + 1)}
      </span>
      <bdi translate={false}>{seatName(table.seats[seat])}</bdi>
    </span>
  );
}
