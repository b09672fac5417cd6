/** @import { Coaching } from "./use_odds.js" */
import { ColumnHeads } from "../../../ui/cards.jsx";
import { Awaited } from "../../../ui/loading.jsx";
import { t } from "../../../ui/text/translate.js";
import { rankedChoices } from "./ranking.js";
import "./Coach.css";

/**
 * Each choice that the player has now, the best first. It lies on the felt, so that the tiles and
 * the clock stay in view.
 * @param {{coaching: Coaching}} props
 */
export function Coach({ coaching: { answer, refusal, retry } }) {
  const forPoints = answer?.aim === "score";
  const labels = [t("coach.choice"), t("coach.chance")];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="coach on-felt" role="status" tabIndex={0}>
      <Awaited answer={answer} refusal={refusal} retry={retry} />
      {answer && (
        <table>
          <ColumnHeads labels={forPoints ? [...labels, t("coach.score")] : labels} />
          <tbody>
            {rankedChoices(answer).map(({ move, chance, score, isBest }) => (
              <tr key={move}>
                <th scope="row">
                  {move} {isBest && <mark>{t("coach.best")}</mark>}
                </th>
                <td>{chance}</td>
                {forPoints && <td>{score}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
