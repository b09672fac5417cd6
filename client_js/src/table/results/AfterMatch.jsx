/** @import { MatchReview, Refusal } from "../../protocol.js" */
/** @import { Visit } from "../visit/use_table.js" */
import { checkDice } from "../../fair/check.js";
import { DiceCheck } from "../../fair/DiceCheck.jsx";
import { localSeats, placedSeats } from "../../game/seating.js";
import { RecordsCard } from "../../records/RecordsCard.jsx";
import { Review } from "../../review/Review.jsx";
import { recordsUnder } from "../../storage/records.js";
import { t } from "../../text/translate.js";
import { Awaited } from "../../ui/Awaited.jsx";
import { Card } from "../../ui/Card.jsx";
import { PlayerName } from "../../ui/PlayerName.jsx";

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
        history={`api/tables/${table.code}/history`}
        check={checkDice}
        rollsSeen={visit.rollsSeen}
      />
    </>
  );
}
