/** @import { Rules } from "../protocol.js" */
import { SmallBox } from "../box/SmallBox.jsx";
import { showsPoints, showsRounds } from "../game/rules.js";
import { ruleText } from "../text/house_rules.js";
import { t } from "../text/translate.js";
import "./HowToPlay.css";

/** What the picture of a roll of 5 and 3 closes. */
const EXAMPLE = { any: [2, 6], faces: [3, 5], single: [5] };

/** @param {{rules: Rules}} props */
export function HowToPlay({ rules }) {
  const { tiles, split, one_die, scoring, goal, rounds, shut_wins_round } = rules;
  const all = Array.from({ length: tiles }, (_, index) => index + 1);
  const steps = [
    {
      heading: t("how.roll"),
      lines: [t(`how.split.${split}`), one_die !== "never" && t(`how.one_die.${one_die}`)],
      box: { open: all, picked: EXAMPLE[split], dice: [5, 3] },
    },
    {
      heading: t("how.again"),
      lines: [t("how.stuck"), showsPoints(rules) && t(`how.scoring.${scoring}`)],
      box: { open: [1, 2, 5], dice: [6, 4] },
    },
    {
      heading: t("how.shut"),
      lines: [
        t("how.all"),
        shut_wins_round && showsRounds(rules) && t("how.first"),
        t(`how.goal.${goal}`, { length: ruleText("rounds", rounds) }),
      ],
      box: { open: [], dice: [2, 1] },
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
          <SmallBox tiles={tiles} {...box} />
        </li>
      ))}
    </ol>
  );
}
