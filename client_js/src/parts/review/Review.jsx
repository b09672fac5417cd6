/** @import { ComponentChildren } from "preact" */
/** @import { MatchReview, Rules } from "../../client/protocol.js" */

import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { t } from "../../ui/text/translate.js";
import { keepPlace, placeInReview } from "./place.js";
import { SeatReview } from "./SeatReview.jsx";
import "./Review.css";

/**
 * `replay` is the path of a page that shows each mistake as it happened.
 * @param {{rules: Rules, review: MatchReview, seats: number[], own: number | undefined,
 *   replay?: string, nameOf: (seat: number) => ComponentChildren}} props
 */
export function Review({ rules, review, seats, own, replay, nameOf }) {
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
            <Button
              label={nameOf(number)}
              key={number}
              look="quiet"
              aria-pressed={number === seat}
              onClick={() => show(number)}
            />
          ))}
        </fieldset>
      )}
      {shown && <SeatReview rules={rules} replay={replay} aim={review.aim} seat={shown} />}
    </>
  );
}
