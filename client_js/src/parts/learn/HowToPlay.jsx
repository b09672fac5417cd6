/** @import { Rules } from "../../client/protocol.js" */
import {
  oneDieRule,
  scoreFor,
  showsPoints,
  showsRounds,
  startingTiles,
} from "../../client/game/rules.js";
import { howToClose } from "../../ui/text/explanations.js";
import { ruleText } from "../../ui/text/house_rules.js";
import { numberList, t } from "../../ui/text/translate.js";
import { BoxPicture } from "../box/BoxPicture.jsx";
import "./HowToPlay.css";

/** For each box: a roll, what it closes under each `split`, and tiles that a later roll can't. */
const FULL = {
  dice: [5, 3],
  any: [2, 6],
  faces: [3, 5],
  single: [5],
  left: [1, 2, 5],
  miss: [6, 4],
};
const EXAMPLES = {
  all: FULL,
  low: FULL,
  high: { dice: [5, 4], any: [4, 5], faces: [4, 5], single: [5], left: [4, 5, 7], miss: [6, 2] },
  odd: { ...FULL, any: [1, 7], left: [1, 3, 5] },
  even: { dice: [6, 4], any: [2, 8], faces: [4, 6], single: [6], left: [2, 4, 8], miss: [6, 3] },
};

/** @param {{rules: Rules}} props */
export function HowToPlay({ rules }) {
  const { start, split, scoring, goal, rounds, shut_wins_round } = rules;
  const tiles = startingTiles(rules);
  const { dice, left, miss, [split]: picked } = EXAMPLES[start];
  const score = scoreFor(rules, left);
  const oneDie = oneDieRule(rules);
  const steps = [
    {
      heading: t("how.roll"),
      lines: [
        start !== "all" && t("how.start", { tiles: numberList(tiles) }),
        howToClose(rules, { dice, picked }),
        oneDie !== "never" && t(`how.one_die.${oneDie}`),
      ],
      box: { open: tiles, picked, dice },
    },
    {
      heading: t("how.again"),
      lines: [
        t("how.stuck"),
        showsPoints(rules) && t(`how.scoring.${scoring}`, { tiles: numberList(left), score }),
      ],
      box: { open: left, dice: miss },
    },
    {
      heading: t("how.shut"),
      lines: [
        t("how.all"),
        shut_wins_round && showsRounds(rules) && t("how.first"),
        t(`how.goal.${goal}`, { length: ruleText("rounds", rounds) }),
      ],
      box: { open: [], dice },
    },
  ];
  return (
    <ol class="how-to-play">
      {steps.map(({ heading, lines, box }) => (
        <li key={heading}>
          <div>
            <h3>{heading}</h3>
            <p>{lines.filter(Boolean).join(" ")}</p>
          </div>
          <BoxPicture tiles={tiles} {...box} />
        </li>
      ))}
    </ol>
  );
}
