/** @import { useReview } from "../../../parts/records/recording.js" */
/** @import { Visit } from "../use_visit.js" */
import { useState } from "preact/hooks";
import { placedSeats } from "../../../client/game/seating.js";
import { recordsUnder } from "../../../client/storage/records.js";
import { checkDice } from "../../../parts/dice_check/check.js";
import { DiceCheck } from "../../../parts/dice_check/DiceCheck.jsx";
import { RecordsCard } from "../../../parts/records/RecordsCard.jsx";
import { keepPlace, placeInReview, SeatReview } from "../../../parts/review/SeatReview.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { Awaited } from "../../../ui/loading.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { t } from "../../../ui/text/translate.js";
import "./AfterMatch.css";

/** @param {{visit: Visit, review: ReturnType<typeof useReview>}} props */
export function AfterMatch({ visit: { table, own, recent }, review: { answer, refusal, retry } }) {
  const { code, rules } = table;
  const seats = placedSeats(table);
  const [shown, setShown] = useState(placeInReview().seat ?? own[0] ?? seats[0]);
  const reviewed = answer?.seats[shown];
  const records = own.length > 0 && recordsUnder(rules);

  /** @param {number} seat */
  function show(seat) {
    keepPlace({ seat });
    setShown(seat);
  }

  return (
    <>
      <Card heading={t("review.heading")}>
        <Awaited answer={answer} refusal={refusal} retry={retry} />
        {answer && seats.length > 1 && (
          <fieldset class="button-row review-seats" aria-label={t("players.heading")}>
            {seats.map((seat) => (
              <Button
                key={seat}
                look="quiet"
                aria-pressed={seat === shown}
                onClick={() => show(seat)}
              >
                <PlayerName table={table} seat={seat} />
              </Button>
            ))}
          </fieldset>
        )}
        {reviewed && (
          <SeatReview rules={rules} replay={`t/${code}/replay`} aim={answer.aim} seat={reviewed} />
        )}
      </Card>
      {records && (
        <Card heading={t("records.heading")}>
          <RecordsCard records={records} />
        </Card>
      )}
      <DiceCheck
        room={table}
        history="GET /api/tables/{code}/history"
        check={checkDice}
        rollsSeen={recent.rolls}
      />
    </>
  );
}
