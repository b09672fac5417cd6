/** @import { Results } from "./use_results.js" */
/** @import { Visit } from "../use_visit.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { placedSeats } from "../../../client/game/seating.js";
import { checkDice } from "../../../parts/dice_check/check.js";
import { DiceCheck } from "../../../parts/dice_check/DiceCheck.jsx";
import { RecordsCard } from "../../../parts/records/RecordsCard.jsx";
import { keepPlace, placeInReview, SeatReview } from "../../../parts/review/SeatReview.jsx";
import { SeatName } from "../../../parts/table/SeatFace.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/cards.jsx";
import { Awaited } from "../../../ui/loading.jsx";
import { t } from "../../../ui/text/translate.js";
import { HouseRules } from "../HouseRules.jsx";
import { Players } from "../players/Players.jsx";
import { ScoreSheet } from "./ScoreSheet.jsx";
import "./AfterMatch.css";

/**
 * What is one tap behind the ending. A child's game has no review, records or dice check.
 * @param {{visit: Visit, results: Results}} props
 */
export function AfterMatch({ visit, results }) {
  const { table, recent, isChildsGame } = visit;
  const whole = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    // The first card's heading tells a screen reader where the focus has gone.
    const heading = whole.current?.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    whole.current?.scrollIntoView();
  }, []);
  return (
    <div class="afterwards stack" ref={whole}>
      {!isChildsGame && <Review visit={visit} results={results} />}
      <ScoreSheet table={table}>
        <LinkButton to={`t/${table.code}/replay`} label={t("replay.open")} emoji="👀" />
      </ScoreSheet>
      {!isChildsGame && (
        <DiceCheck
          room={table}
          history="GET /api/tables/{code}/history"
          check={checkDice}
          rollsSeen={recent.rolls}
        />
      )}
      <Players visit={visit} />
      <HouseRules table={table} unlisted={visit.isUnlisted} />
    </div>
  );
}

/** @param {{visit: Visit, results: Results}} props */
function Review({ visit: { table, own }, results }) {
  const { answer, refusal, retry } = results.review;
  const { code, rules } = table;
  const seats = placedSeats(table);
  const [shown, setShown] = useState(placeInReview().seat ?? own[0] ?? seats[0]);
  const reviewed = answer?.seats[shown];
  const recorded = results.own.find(({ seat }) => seat === shown) ?? results.own[0];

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
                <SeatName table={table} seat={seat} />
              </Button>
            ))}
          </fieldset>
        )}
        {reviewed && (
          <SeatReview rules={rules} replay={`t/${code}/replay`} aim={answer.aim} seat={reviewed} />
        )}
      </Card>
      {recorded?.records && (
        <Card heading={t("records.heading")}>
          {own.length > 1 && <SeatName table={table} seat={recorded.seat} />}
          <RecordsCard records={recorded.records} />
        </Card>
      )}
    </>
  );
}
