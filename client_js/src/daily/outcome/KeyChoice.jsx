/** @import { Reply } from "../../connection/http.js" */
/** @import { CostlyChoice, Rules } from "../../protocol.js" */
/** @import { Departure } from "./key_choice.js" */

import { SmallBox } from "../../box/SmallBox.jsx";
import { request, wholeHistory } from "../../connection/http.js";
import { startingTiles } from "../../game/rules.js";
import { root } from "../../site.js";
import { choiceText } from "../../text/explanations.js";
import { numberList, percent, rich, t } from "../../text/translate.js";
import { Awaited } from "../../ui/Awaited.jsx";
import { Card } from "../../ui/Card.jsx";
import { useAnswer } from "../../ui/use_answer.js";
import { useRetries } from "../../ui/use_retries.js";
import { bestFind, departures, worstSlip } from "./key_choice.js";
import "./KeyChoice.css";

/** @typedef {{slip?: CostlyChoice, find?: Departure & {gain: number}}} Key */

/**
 * Whoever shut every box is shown where they saw through the obvious move, and others their slip.
 * @param {string} party Its route.
 * @param {number[]} tiles
 * @param {number[]} scores
 * @returns {Promise<Reply<Key>>}
 */
async function keyChoice(party, tiles, scores) {
  if (!scores.some(Boolean)) {
    const history = await wholeHistory(`${party}/history`);
    if (history.refusal) return history;
    const found = departures(/** @type {any[]} */ (history.answer), tiles);
    const odds = await Promise.all(
      found.map(({ open, dice }) =>
        request(`${root}api/odds?goal=most_shuts&open=${open}&roll=${dice}`),
      ),
    );
    const failed = odds.find(({ refusal }) => refusal);
    if (failed) return failed;
    const find = bestFind(
      found,
      odds.map(({ answer }) => answer),
    );
    if (find) return { answer: { find } };
  }
  const review = await request(`${party}/review`);
  if (review.refusal) return review;
  return { answer: { slip: worstSlip(review.answer.seats[0]?.mistakes ?? [], scores) } };
}

/** @param {Key} key */
function told({ slip, find }) {
  if (find) {
    const moves = { chosen: <b>{choiceText(find.chosen)}</b>, obvious: choiceText(find.obvious) };
    const worth = t("daily.find.worth", { worth: percent(find.gain) });
    return { ...find, best: find.chosen, words: rich("daily.find", moves), worth };
  }
  if (!slip) return null;
  const moves = { chosen: choiceText(slip.chosen), best: <b>{choiceText(slip.best)}</b> };
  const worth = t("review.worth.shut", { worth: percent(slip.cost) });
  return { ...slip, words: rich("review.better", moves), worth };
}

/** @param {{code: string, rules: Rules, scores: number[]}} props */
export function KeyChoice({ code, rules, scores }) {
  const tiles = startingTiles(rules);
  const { answer, refusal, retry } = useAnswer(`api/parties/${code}`, (party) =>
    keyChoice(party, tiles, scores),
  );
  useRetries(refusal, retry);
  const choice = answer && told(answer);
  return (
    <Card heading={t("daily.choice")}>
      <Awaited answer={answer} refusal={refusal} onRetry={retry} />
      {choice === null && <p>{t("review.perfect")}</p>}
      {choice && (
        <div class="daily-choice">
          <SmallBox
            tiles={tiles}
            open={choice.open}
            picked={choice.dice ? [choice.best].flat() : []}
            dice={choice.dice}
          />
          <p>
            <small class="soft">
              {t("daily.box_of", { round: choice.round, rounds: rules.rounds })}
            </small>{" "}
            <span class="spoken">
              {t("box.open", { tiles: numberList(choice.open) })}{" "}
              {choice.dice && `${t("box.dice", { dice: numberList(choice.dice) })}. `}
            </span>
            {choice.words} {scores[choice.round - 1] > 0 && t("daily.could_shut")}{" "}
            <small class="soft">{choice.worth}</small>
          </p>
        </div>
      )}
    </Card>
  );
}
