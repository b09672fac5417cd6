/** @import { PartyPlayer } from "../../client/protocol.js" */
import { Icon } from "../../ui/Icon.jsx";
import { number, t } from "../../ui/text/translate.js";
import "./Scores.css";

/**
 * The score of each box that has ended. The server adds one only after it has been on show.
 * @type {(player: Pick<PartyPlayer, "scores" | "score">, round: number) => number[]}
 */
export const scoresSoFar = ({ scores, score }, round) =>
  score === null ? scores : [...scores.slice(0, round - 1), score];

/**
 * The day's boxes in small: shut, left open with a score, or still to play.
 * @param {{count: number, scores: number[], round?: number}} props `round` is the one in play.
 */
export function Scores({ count, scores, round }) {
  return (
    <ol class="daily-scores">
      {Array.from({ length: count }, (_, index) => {
        const score = scores[index];
        const state = score === undefined ? "waiting" : score ? "open" : "shut";
        return (
          <li key={index} data-state={state} aria-current={index + 1 === round && "step"}>
            <span role="img" aria-label={t(`daily.box.${state}`, { round: index + 1, score })}>
              {state === "shut" && <Icon shape="check" />}
              {state === "open" && number(score)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
