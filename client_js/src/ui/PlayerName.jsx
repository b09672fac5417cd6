/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "../client/protocol.js" */
import { BotFace } from "./BotFace.jsx";
import { seatName } from "./text/names.js";
import { number, t } from "./text/translate.js";
import "./PlayerName.css";

/**
 * A name comes with its seat's number and shape, since two people may share one. A bot has its
 * face instead, unless it has a twin at the table, and so has a person whose `face` is given.
 * @param {{table: Pick<Table, "seats">, seat: number, face?: ComponentChildren}} props
 */
export function PlayerName({ table, seat, face }) {
  const level = table.seats[seat]?.bot;
  const hasTwin = table.seats.filter((each) => each?.bot === level).length > 1;
  const shown = level ? !hasTwin && <BotFace level={level} /> : face;
  return (
    <span class="player-name">
      <span
        class={shown ? "face-mark" : "seat-mark"}
        data-seat={seat}
        role="img"
        aria-label={t("players.seat", { seat: seat + 1 })}
      >
        {shown || number(seat + 1)}
      </span>
      <bdi translate={false}>{seatName(table.seats[seat])}</bdi>
    </span>
  );
}
