/** @import { KeyChoice as Choice } from "../../client/protocol.js" */
/** @import { Party } from "../../parts/party/use_party.js" */
import { BoxPicture } from "../../parts/box/BoxPicture.jsx";
import { Card } from "../../ui/cards.jsx";
import { Awaited, useApi } from "../../ui/loading.jsx";
import { choiceText, positionText } from "../../ui/text/explanations.js";
import { percent, rich, t } from "../../ui/text/translate.js";
import "./KeyChoice.css";

/** @param {Choice} choice */
function inWords({ chosen, best, obvious }) {
  const better = <b>{choiceText(best ?? chosen)}</b>;
  if (obvious) return rich("daily.good_move", { chosen: better, obvious: choiceText(obvious) });
  return rich("review.better", { chosen: choiceText(chosen), best: better });
}

/** @param {{party: Party}} props */
export function KeyChoice({ party: { code, rules, tiles } }) {
  const review = useApi("GET /api/parties/{code}/review", { code }, { retries: true });
  const choice = review.answer?.key_choice;
  const picked = choice?.dice ? [choice.best ?? choice.chosen].flat() : [];
  return (
    <Card heading={t("daily.choice")}>
      <Awaited {...review} />
      {review.answer && !choice && <p>{t("review.perfect")}</p>}
      {choice && (
        <div class="daily-choice">
          <BoxPicture tiles={tiles} open={choice.open} picked={picked} dice={choice.dice} />
          <p>
            <small class="soft">
              {t("daily.box_of", { round: choice.round, rounds: rules.rounds })}
            </small>{" "}
            <span class="spoken">{positionText(choice)}</span>
            {inWords(choice)} {!choice.was_shut && t("daily.could_shut")}{" "}
            <small class="soft">
              {t(choice.obvious ? "daily.good_move.worth" : "review.worth.shut", {
                worth: percent(choice.worth),
              })}
            </small>
          </p>
        </div>
      )}
    </Card>
  );
}
