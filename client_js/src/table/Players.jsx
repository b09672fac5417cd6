/** @import { Seat } from "../protocol.js" */
/** @import { Visit } from "../play/use_table.js" */
import { offersStandIn, seatOf, takenSeats } from "../play/seating.js";
import { t } from "../text/translate.js";
import { PlayerName } from "./PlayerName.jsx";
import "./Players.css";

/**
 * @param {Visit} visit
 * @param {Seat} seat
 */
function whereabouts({ presence, you }, seat) {
  if (seat.bot) return "bot";
  if (seat.away) return "away";
  if (!presence) return null;
  return seat.player === you || presence.online.includes(seat.player) ? "online" : "offline";
}

/** @param {{visit: Visit}} props */
export function Players({ visit }) {
  const { table, scene, you, presence, send } = visit;
  const own = table.seats[seatOf(table, you)];
  const shown = table.phase === "waiting" ? [...table.seats.keys()] : takenSeats(table);
  return (
    <section class="card players">
      <header>
        <h2>{t("players.heading")}</h2>
        {presence?.watching ? (
          <small class="soft">{t("players.watching", { count: presence.watching })}</small>
        ) : null}
      </header>
      <ul>
        {shown.map((index) => {
          const seat = table.seats[index];
          const where = seat && whereabouts(visit, seat);
          const roles = [
            seat?.player === you && t("players.you"),
            seat?.player === table.host && t("players.host"),
          ];
          return (
            <li
              key={index}
              class={seat ? undefined : "free"}
              aria-current={table.phase === "playing" && scene.seat === index}
            >
              <PlayerName table={table} seat={index} />
              <small class="soft">{roles.filter(Boolean).join(", ")}</small>
              {where && <small data-where={where}>{t(`players.${where}`)}</small>}
              {offersStandIn(table, presence, you, index) && (
                <button
                  type="button"
                  class="button"
                  onClick={() => send({ type: "stand_in", seat: index })}
                >
                  {t("players.stand_in")}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {own && !own.away && table.phase !== "finished" && (
        <button type="button" class="button quiet" onClick={() => send({ type: "leave" })}>
          {t("players.leave")}
        </button>
      )}
    </section>
  );
}
