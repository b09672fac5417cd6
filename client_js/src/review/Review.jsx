/** @import { MatchReview, Table } from "../protocol.js" */
import { useState } from "preact/hooks";
import { takenSeats } from "../game/seating.js";
import { t } from "../text/translate.js";
import { PlayerName } from "../ui/PlayerName.jsx";
import { keepPlace, placeInReview } from "./place.js";
import { SeatReview } from "./SeatReview.jsx";
import "./Review.css";

/** @param {{table: Table, review: MatchReview, own: number | undefined}} props */
export function Review({ table, review, own }) {
  const seats = takenSeats(table);
  const [seat, setSeat] = useState(placeInReview().seat ?? own ?? seats[0]);
  const shown = review.seats[seat];

  /** @param {number} chosen */
  function show(chosen) {
    keepPlace({ seat: chosen });
    setSeat(chosen);
  }

  return (
    <>
      {seats.length > 1 && (
        <fieldset class="button-row review-seats" aria-label={t("players.heading")}>
          {seats.map((number) => (
            <button
              key={number}
              type="button"
              class="button quiet"
              aria-pressed={number === seat}
              onClick={() => show(number)}
            >
              <PlayerName table={table} seat={number} />
            </button>
          ))}
        </fieldset>
      )}
      {shown && <SeatReview table={table} aim={review.aim} seat={shown} />}
    </>
  );
}
