/** @import { MatchReview, Refusal } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */

import { localSeats, placedSeats } from "../../../client/game/seating.js";
import { recordsUnder } from "../../../client/storage/records.js";
import { checkDice } from "../../../parts/dice_check/check.js";
import { DiceCheck } from "../../../parts/dice_check/DiceCheck.jsx";
import { RecordsCard } from "../../../parts/records/RecordsCard.jsx";
import { Review } from "../../../parts/review/Review.jsx";
import { Awaited } from "../../../ui/Awaited.jsx";
import { Card } from "../../../ui/Card.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * @param {{visit: Visit,
 *   review: {answer?: MatchReview, refusal?: Refusal, retry: () => void}}} props
 */
export function AfterMatch({ visit, review: { answer, refusal, retry } }) {
  const { table } = visit;
  const own = localSeats(visit);
  const records = own.length > 0 && recordsUnder(table.rules);
  return (
    <>
      <Card heading={t("review.heading")}>
        <Awaited answer={answer} refusal={refusal} onRetry={retry} />
        {answer && (
          <Review
            rules={table.rules}
            replay={`t/${table.code}/replay`}
            nameOf={(seat) => <PlayerName table={table} seat={seat} />}
            review={answer}
            seats={placedSeats(table)}
            own={own[0]}
          />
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
        rollsSeen={visit.rollsSeen}
      />
    </>
  );
}
