/** @import { Coaching } from "./use_odds.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { ColumnHeads } from "../../../ui/cards.jsx";
import { Awaited } from "../../../ui/loading.jsx";
import { t } from "../../../ui/text/translate.js";
import { rankedChoices } from "./ranking.js";
import "./Coach.css";

/**
 * Each choice that the player has now, the best first.
 * @param {{coaching: Coaching}} props
 */
export function Coach({ coaching: { answer, refusal, retry } }) {
  const forPoints = answer?.aim === "score";
  const labels = [t("coach.choice"), t("coach.chance")];
  const card = useInView(answer ?? refusal);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="card coach" role="status" tabIndex={0} ref={card}>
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

/**
 * Scrolls just far enough to show an element, and back when it goes, unless the reader has
 * scrolled meanwhile.
 * @param {unknown} content Whatever changes the element's height.
 */
function useInView(content) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const before = scrollY;
    element.current?.scrollIntoView({ block: "nearest" });
    const after = scrollY;
    return () => {
      if (scrollY === after) scrollTo(0, before);
    };
  }, [content]);
  return element;
}
