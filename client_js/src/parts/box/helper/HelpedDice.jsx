/** @import { HelpStep } from "../../../client/storage/preferences.js" */
import { useState } from "preact/hooks";
import { sum } from "../../../client/game/moves.js";
import { addition, number, t } from "../../../ui/text/translate.js";
import { Dice } from "../Dice.jsx";
import { play } from "../sound/sounds.js";
import "./HelpedDice.css";

/**
 * What the helper puts on the felt: pips that a child counts by tapping, or else the total.
 * @param {{dice: number[], step: HelpStep}} props
 */
export function HelpedDice({ dice, step }) {
  const [counted, setCounted] = useState(0);
  const total = sum(dice);

  function count() {
    play("pick");
    // It stops at the last pip, so a child who taps once too often keeps the answer.
    setCounted(Math.min(total, counted + 1));
  }

  return (
    <>
      <Dice dice={dice} counted={step === "pips" ? counted : 0} />
      {step === "pips" ? (
        <button
          type="button"
          class="dice-help"
          data-meaning="count"
          aria-live="polite"
          onClick={count}
        >
          {counted ? <b class={counted === total ? "all" : ""}>{number(counted)}</b> : null}
          {counted === 0 && t("helper.tap")}
        </button>
      ) : (
        <p class="dice-help">
          {dice.length > 1 && `${addition(dice)} = `}
          <b>{number(total)}</b>
        </p>
      )}
    </>
  );
}
