import { numberList, t } from "../../ui/text/translate.js";
import { Die } from "./Die.jsx";
import "./Dice.css";

/**
 * `shaking` is the number of dice in the hand, and `counted` the number of pips to mark.
 * @param {{dice: number[] | null, shaking?: number, counted?: number}} props
 */
export function Dice({ dice, shaking, counted = 0 }) {
  if (!dice) {
    return (
      <div key="unrolled" class={shaking ? "dice unrolled shaking" : "dice unrolled"}>
        <Die face={0} />
        {shaking !== 1 && <Die face={0} />}
      </div>
    );
  }
  return (
    <div
      key="rolled"
      class="dice"
      role="img"
      aria-label={t("box.dice", { dice: numberList(dice) })}
    >
      <Die face={dice[0]} counted={counted} />
      {dice.length > 1 && <Die face={dice[1]} counted={counted - dice[0]} />}
    </div>
  );
}
