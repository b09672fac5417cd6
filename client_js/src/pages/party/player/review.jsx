// What a finished party shows to whoever asks: how well they chose, and that the dice were fair.
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
import { sum } from "../../../client/game/moves.js";
import { checkPartyDice } from "../../../parts/dice_check/check_party.js";
import { DiceCheck } from "../../../parts/dice_check/DiceCheck.jsx";
import { SeatReview } from "../../../parts/review/SeatReview.jsx";
import { Awaited, useApi } from "../../../ui/loading.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{visit: PartyVisit}} props */
export function PartyReview({ visit: { party, seat, missed_scores: missed = [] } }) {
  const review = useApi("GET /api/parties/{code}/review", { code: party.code }, { retries: true });
  if (!review.answer) return <Awaited {...review} />;
  const { aim, seats } = review.answer;
  const own = seats[seat ?? 0];
  return (
    <>
      {missed.length > 0 && (
        <p class="soft">{t("party.late.review", { count: missed.length, points: sum(missed) })}</p>
      )}
      {own?.turns[0] && <SeatReview rules={party.rules} aim={aim} seat={own} />}
    </>
  );
}

/** @param {{visit: PartyVisit, rollsSeen: Map<number, number[]>}} props */
export function PartyDiceCheck({ visit: { party, seat }, rollsSeen }) {
  // The check shows the seed and the salt, which the socket doesn't send.
  const whole = useApi("GET /api/parties/{code}", { code: party.code }, { retries: true });
  if (!whole.answer) return <Awaited {...whole} />;
  return (
    <DiceCheck
      room={whole.answer.party}
      history="GET /api/parties/{code}/history"
      check={(updates, witness) => checkPartyDice(updates, witness, seat ?? undefined)}
      rollsSeen={rollsSeen}
    />
  );
}
