/** @import { EndedTurn, Rules } from "../../client/protocol.js" */
import { showsPoints } from "../../client/game/rules.js";
import { whyItEnded } from "../../ui/text/explanations.js";
import { t } from "../../ui/text/translate.js";
import "./Verdict.css";

/**
 * Why a turn ended, and what it scored.
 * @param {{rules: Rules, turn: EndedTurn}} props
 */
export function Verdict({ rules, turn }) {
  return (
    <p class="verdict" data-scoring={rules.scoring}>
      <span>{whyItEnded(rules, turn)}</span>{" "}
      {showsPoints(rules) && <b>{t("ended.score", { score: turn.score })}</b>}
    </p>
  );
}
