/** @import { Visit } from "../../../parts/table/use_table.js" */

import { localSeats } from "../../../client/game/seating.js";
import { mayCommand } from "../../../parts/table/offers.js";
import { Button } from "../../../ui/Button.jsx";
import { seatName } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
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
            <Button
              label={t("players.back_as", { name })}
              key={player}
              look="primary"
              onClick={() => send({ type: "sit", name }, player)}
            />
          ))}
        </div>
      )}
    </>
  );
}
