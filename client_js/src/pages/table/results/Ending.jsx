/** @import { Results } from "./use_results.js" */
/** @import { Ranking, Table } from "../../../client/protocol.js" */
/** @import { Visit } from "../use_visit.js" */
import { useEffect, useState } from "preact/hooks";
import { showsPoints } from "../../../client/game/rules.js";
import { placedSeats, takenSeats } from "../../../client/game/seating.js";
import { reactionsMuted, usePreference } from "../../../client/storage/preferences.js";
import { Confetti } from "../../../parts/box/Confetti.jsx";
import { play } from "../../../parts/box/sound/sounds.js";
import { keepPlace, placeInReview } from "../../../parts/review/SeatReview.jsx";
import { botReaction } from "../../../parts/table/bot_reactions.js";
import { outcome } from "../../../parts/table/outcome.jsx";
import { SeatFace, SeatName } from "../../../parts/table/SeatFace.jsx";
import { BotFace } from "../../../ui/BotFace.jsx";
import { Button } from "../../../ui/Button.jsx";
import { FocusedHeading } from "../../../ui/cards.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { addition, number, t } from "../../../ui/text/translate.js";
import { Reactions } from "../players/Reactions.jsx";
import { AfterMatch } from "./AfterMatch.jsx";
import { NextSteps } from "./NextSteps.jsx";
import { Standings } from "./Standings.jsx";
import { highlightFor, highlightText, marginText } from "./summary.js";
import "./Ending.css";

/** A longer sum is left to the score sheet. */
const LONGEST_SUM = 30;

/**
 * The end of a match, on one screen: the result, one highlight and what to play next.
 * @param {{visit: Visit, results: Results}} props
 */
export function Ending({ visit, results }) {
  const { table, own, ranking, isChildsGame } = visit;
  const [isReviewing, setReviewing] = useState(Boolean(placeInReview().isOpen));
  const gain = isChildsGame ? null : (results.review.answer?.solo_gain ?? null);
  const isAlone = takenSeats(table).length === 1;
  const isTriumph = isAlone ? (gain ?? 0) > 0 : table.winners.some((seat) => own.includes(seat));

  function toggleReview() {
    keepPlace({ isOpen: !isReviewing });
    setReviewing(!isReviewing);
  }

  return (
    <>
      <div class="board ending" data-seats={takenSeats(table).length}>
        {table.winners.length > 0 && (
          <div class="winners">
            {table.winners.map((seat) => (
              <SeatFace key={seat} table={table} seat={seat} mood="happy" />
            ))}
            {!isAlone && <Emoji of="🏆" />}
          </div>
        )}
        <div class="headline result" data-winners={isAlone ? 0 : table.winners.length}>
          <FocusedHeading text={headline(visit)} />
          <p class="margin">{ranking && marginText(table, ranking, gain)}</p>
        </div>
        {ranking?.seats.length ? (
          isAlone ? (
            <SoloScore table={table} ranking={ranking} />
          ) : (
            <Standings table={table} ranking={ranking} own={own} />
          )
        ) : null}
        <Highlight visit={visit} results={results} />
        <NextSteps visit={visit} results={results}>
          <Button
            label={t(isChildsGame ? "sheet.heading" : "review.heading")}
            emoji={isChildsGame ? "📋" : "🔍"}
            look="quiet"
            aria-expanded={isReviewing}
            onClick={toggleReview}
          />
        </NextSteps>
        {isTriumph && <Confetti />}
      </div>
      <Farewell table={table} />
      <Reactions visit={visit} />
      {isReviewing && <AfterMatch visit={visit} results={results} />}
    </>
  );
}

/** @param {Visit} visit */
function headline(visit) {
  const { table, own, ranking } = visit;
  const isAlone = own.length > 0 && takenSeats(table).length === 1;
  const isTotalShown = isAlone && ranking && showsPoints(table.rules) && table.winners.length > 0;
  if (!isTotalShown || table.stopped) return outcome(visit, SeatName);
  // The figure is just below, but a screen reader reads only the heading when it takes the focus.
  return (
    <>
      {t("result.your_total")}{" "}
      <span class="spoken">{number(table.standings[own[0]]?.total ?? 0)}</span>
    </>
  );
}

/** @param {{table: Table, ranking: Ranking}} props */
function SoloScore({ table, ranking }) {
  const [seat] = ranking.seats;
  // Someone who plays alone wins every round, so points say more.
  const counted = ranking.counts[0] === "shuts" ? "shuts" : "total";
  const figure = number(table.standings[seat]?.[counted] ?? 0);
  const scores = table.scores.flatMap((round) => round[seat] ?? []);
  const sum = counted === "total" && scores.length > 1 ? addition(scores) : "";
  return (
    <p class="solo-score">
      <small class="spoken">{t(`sheet.${counted}`)}</small>{" "}
      <b class={figure.length > 4 ? "long" : undefined}>{figure}</b>{" "}
      {sum.length <= LONGEST_SUM && <small>{sum}</small>}
    </p>
  );
}

/**
 * The best thing about a match for whoever played it here. A spectator is told the winner's.
 * @param {{visit: Visit, results: Results}} props
 */
function Highlight({ visit: { table, own, isChildsGame }, results }) {
  const review = results.review.answer;
  const record = results.own.find(({ beaten }) => beaten.length > 0);
  useEffect(() => void (record && play("shut")), [Boolean(record)]);
  const seats = [own, table.winners].find((some) => some.length > 0) ?? placedSeats(table);
  const isAlone = own.length > 0 && takenSeats(table).length === 1;
  const best = highlightFor(review?.highlights ?? [], seats, isChildsGame);
  const reviewed = best && review?.seats[best.seat];
  return (
    <div class="highlight" aria-live="polite">
      {record ? (
        <p class="merit new-record" role="alert">
          <span class="title">
            {own.length > 1 && <SeatName table={table} seat={record.seat} />}{" "}
            <b>
              <Emoji of="⭐" /> {t(`records.new.${record.beaten[0]}`)}
            </b>
          </span>
          <Confetti />
        </p>
      ) : reviewed ? (
        <p class="merit">
          <span class="title">
            {!isAlone && <SeatName table={table} seat={best.seat} />}{" "}
            <b>
              {best.kind !== "stand_in" && <Emoji of="⭐" />} {t(`highlight.${best.kind}`)}
            </b>
          </span>{" "}
          <span>{highlightText(best, reviewed)}</span>
        </p>
      ) : (
        review &&
        !table.stopped && (
          <p class="merit">
            <span class="title">
              {!isAlone && seats.length === 1 && <SeatName table={table} seat={seats[0]} />}{" "}
              <b>
                <Emoji of="👏" /> {t("react.clap")}
              </b>
            </span>
          </p>
        )
      )}
    </div>
  );
}

/**
 * A bot's last word.
 * @param {{table: Table}} props
 */
function Farewell({ table }) {
  const [muted] = usePreference(reactionsMuted);
  const bot = !muted && botReaction(table);
  if (!bot) return null;
  return (
    <p class="farewell">
      <BotFace level={bot.level} mood={bot.mood} />
      <span class="spoken">{t(`bot.${bot.level}`)}</span> <q class="bot-says">{bot.words}</q>
    </p>
  );
}
