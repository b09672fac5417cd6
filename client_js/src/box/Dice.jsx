import { numberList, t } from "../text/translate.js";
import { Die } from "./Die.jsx";
import "./Dice.css";

/** @param {{dice: number[] | null, shaking?: number}} props `shaking` counts dice in the hand. */
export function Dice({ dice, shaking }) {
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
      <Die face={dice[0]} />
      {dice.length > 1 && <Die face={dice[1]} />}
    </div>
  );
}
