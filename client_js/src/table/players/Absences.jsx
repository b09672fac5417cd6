/** @import { Visit } from "../visit/use_table.js" */
import { localSeats } from "../../game/seating.js";
import { seatName } from "../../text/names.js";
import { t } from "../../text/translate.js";
import { mayCommand } from "../visit/offers.js";
import "./Absences.css";

/**
 * Beside the box: what a countdown will do, and the way back for each who shares this device.
 * @param {{visit: Visit}} props
 */
export function Absences({ visit }) {
  const { table, send } = visit;
  const { turn, seats } = table;
  if (!turn) return null;
  const own = localSeats(visit);
  const away =
    own.length > 1
      ? own
          .flatMap((index) => seats[index] ?? [])
          .filter(({ player }) => mayCommand(visit, player, "sit"))
      : [];
  return (
    <>
      {turn.hurried && !seats[turn.seat]?.away && (
        <p class="notice absences" role="status">
          {own.includes(turn.seat)
            ? t("hurry.yours")
            : t("hurry.theirs", { name: seatName(seats[turn.seat]) })}
        </p>
      )}
      {away.length > 0 && (
        <div class="absences button-row">
          {away.map(({ player, name }) => (
            <button
              key={player}
              type="button"
              class="button primary"
              onClick={() => send({ type: "sit", name }, player)}
            >
              {t("players.back_as", { name })}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
