/** @import { Coaching } from "./use_coach.js" */
import { Awaited } from "../shell/Awaited.jsx";
import { choiceText } from "../text/explanations.js";
import { decimal, percent, t } from "../text/translate.js";
import "./Coach.css";

/**
 * Each choice that the player has now, the best first.
 * @param {{coaching: Coaching}} props
 */
export function Coach({ coaching: { answer, refusal, retry } }) {
  const forPoints = answer?.aim === "score";
  const choices = answer?.moves.length ? answer.moves : answer?.rolls;
  return (
    <div class="card coach" role="status">
      <Awaited answer={answer} refusal={refusal} onRetry={retry} />
      {choices && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t("coach.choice")}</th>
              <th scope="col">{t("coach.chance")}</th>
              {forPoints && <th scope="col">{t("coach.score")}</th>}
            </tr>
          </thead>
          <tbody>
            {choices.map((choice, rank) => (
              <tr key={rank}>
                <th scope="row">
                  {choiceText("tiles" in choice ? choice.tiles : choice.count)}{" "}
                  {rank === 0 && <mark>{t("coach.best")}</mark>}
                </th>
                <td>{percent(choice.shut_chance)}</td>
                {forPoints && <td>{decimal(choice.expected_score)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
