/** @import { MatchReview, PartyPlayer, PartyState, Refusal, ReviewedSeat } from "../../../client/protocol.js" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
/** @import { People } from "./use_people.js" */

import { sum } from "../../../client/game/sum.js";
import { Confetti } from "../../../parts/box/Confetti.jsx";
import { checkPartyDice } from "../../../parts/dice_check/check_party.js";
import { DiceCheck } from "../../../parts/dice_check/DiceCheck.jsx";
import { endingText } from "../../../parts/party/ending.js";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { rulesOf } from "../../../parts/party/rules.js";
import { Sign } from "../../../parts/party/Sign.jsx";
import { tieBreakText } from "../../../parts/party/ties.js";
import { SeatReview } from "../../../parts/review/SeatReview.jsx";
import { Awaited } from "../../../ui/Awaited.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Card } from "../../../ui/Card.jsx";
import { t } from "../../../ui/text/translate.js";
import { useAnswer } from "../../../ui/use_answer.js";
import { useRetries } from "../../../ui/use_retries.js";
import { Leaders, medalFor } from "./Leaders.jsx";
import "./Afterwards.css";

/**
 * @template T
 * @typedef {{answer?: T, refusal?: Refusal, retry: () => void}} Asked
 */

/**
 * What a latecomer was given for the rounds that they didn't play.
 * @param {PartyPlayer} player
 * @param {ReviewedSeat} reviewed
 */
const missedScores = ({ scores }, { turns }) =>
  scores.filter((_, index) => !turns.some(({ round }) => round === index + 1));

/** @param {{visit: PartyVisit, people: People, rollsSeen: Map<number, number[]>}} props */
export function Afterwards({ visit, people, rollsSeen }) {
  const { outline, view } = visit;
  const { next } = outline;
  const api = `api/parties/${outline.code}`;
  // A party that was stopped, or ended in its first round, has no places.
  const wasPlayed = Boolean(view.party.winners?.length);
  const me = wasPlayed ? view.me : null;
  /** @type {Asked<MatchReview>} */
  const review = useAnswer(me ? `${api}/review` : null);
  /** @type {Asked<PartyState>} */
  const state = useAnswer(wasPlayed ? api : null);
  useRetries(review.refusal, review.retry);
  useRetries(state.refusal, state.retry);
  const reviewed = review.answer?.seats[view.seat ?? -1];
  const missed = me && reviewed ? missedScores(me, reviewed) : [];
  const everyone = state.answer?.party.players.filter((player) => player !== null) ?? [];
  const sharers = everyone.filter(({ place }) => place === me?.place).length - 1;
  const rounds = { ended: view.me?.scores.length ?? 0, planned: outline.rules.rounds };
  const ending = view.me ? endingText({ hasPlaces: wasPlayed, ...rounds }) : "";
  return (
    <div class="stack party-after">
      <div class="card">
        {me ? (
          <Sign
            emoji={medalFor(me.place) ?? "👏"}
            heading={t("party.place_of", { place: me.place, size: view.party.size })}
          >
            {t("result.alone_total", { total: me.total })}{" "}
            {me.shuts > 0 && t("result.alone_shuts", { count: me.shuts })}{" "}
            {sharers > 0 && t("party.shared", { count: sharers })} {tieBreakText([me], everyone)}{" "}
            {ending}
          </Sign>
        ) : (
          <Sign emoji="🏁" heading={t("party.over")}>
            {view.kept_out ? t(`party.barred.${view.kept_out}`) : ending}
          </Sign>
        )}
        {me && <PartyName player={me} />}
        {me?.place === 1 && <Confetti />}
        {next && (
          <Button
            label={t("party.next")}
            look="primary large"
            onClick={() => people.moveOn(next)}
          />
        )}
        {(me || people.others.length > 0) && (
          <Button label={t("party.not_you")} look="quiet" onClick={people.ask} />
        )}
      </div>
      <Leaders visit={visit} />
      {me && reviewed !== null && (
        <Card heading={t("review.heading")}>
          <Awaited answer={review.answer} refusal={review.refusal} onRetry={review.retry} />
          {missed.length > 0 && (
            <p class="soft">
              {t("party.late.review", {
                count: missed.length,
                points: sum(missed),
              })}
            </p>
          )}
          {review.answer && reviewed && reviewed.turns.length > 0 && (
            <SeatReview rules={rulesOf(outline)} aim={review.answer.aim} seat={reviewed} />
          )}
        </Card>
      )}
      {state.answer ? (
        <DiceCheck
          room={state.answer.party}
          history="GET /api/parties/{code}/history"
          check={(updates, witness) => checkPartyDice(updates, witness, view.seat ?? undefined)}
          rollsSeen={view.me ? rollsSeen : new Map()}
        />
      ) : (
        wasPlayed && <Awaited answer={null} refusal={state.refusal} onRetry={state.retry} />
      )}
    </div>
  );
}
