/** @import { Rules } from "../../../client/protocol.js" */
/** @import { Key } from "./fetch_key_choice.js" */

import { startingTiles } from "../../../client/game/rules.js";
import { SmallBox } from "../../../parts/box/SmallBox.jsx";
import { Awaited } from "../../../ui/Awaited.jsx";
import { Card } from "../../../ui/Card.jsx";
import { choiceText } from "../../../ui/text/explanations.js";
import { numberList, percent, rich, t } from "../../../ui/text/translate.js";
import { useAnswer } from "../../../ui/use_answer.js";
import { useRetries } from "../../../ui/use_retries.js";
import { fetchKeyChoice } from "./fetch_key_choice.js";
import "./KeyChoice.css";

/** @param {Key} key */
function inWords({ slip, find }) {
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
    fetchKeyChoice(party, tiles, scores),
  );
  useRetries(refusal, retry);
  const choice = answer && inWords(answer);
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
