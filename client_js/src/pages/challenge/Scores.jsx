/** @import { PartyPlayer, Rules } from "../../client/protocol.js" */
import { sum } from "../../client/game/moves.js";
import { Icon } from "../../ui/Icon.jsx";
import { number, t } from "../../ui/text/translate.js";
import "./Scores.css";

/** More boxes than this would leave a phone no room for the heading beside them. */
const MOST_BOXES_DRAWN = 3;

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
    <ol class="go-scores">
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

/**
 * A go so far, beside a heading: its boxes if they fit there, and otherwise its total.
 * @param {{rules: Rules, scores: number[], round: number}} props
 */
export const Tally = ({ rules, scores, round }) =>
  rules.rounds <= MOST_BOXES_DRAWN && rules.scoring !== "digits" ? (
    <Scores count={rules.rounds} scores={scores} round={round} />
  ) : (
    <b class="go-total">{t("daily.total", { total: sum(scores) })}</b>
  );
