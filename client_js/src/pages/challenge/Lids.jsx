import { Icon } from "../../ui/Icon.jsx";
import { number, t } from "../../ui/text/translate.js";
import "./Lids.css";

/**
 * The day's boxes in small: shut, left open with a score, or still to play.
 * @param {{count: number, scores: number[], round?: number}} props `round` is the one in play.
 */
export function Lids({ count, scores, round }) {
  return (
    <ol class="lids">
      {Array.from({ length: count }, (_, index) => {
        const score = scores[index];
        const state = score === undefined ? "waiting" : score ? "open" : "shut";
        return (
          <li key={index} data-state={state} aria-current={index + 1 === round && "step"}>
            <span role="img" aria-label={t(`daily.lid.${state}`, { round: index + 1, score })}>
              {state === "shut" && <Icon shape="check" />}
              {state === "open" && number(score)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
