/** @import { Rules } from "../../../client/protocol.js" */
import { useRef } from "preact/hooks";
import { chanceShown, usePreference } from "../../../client/storage/preferences.js";
import { Switch } from "../../../ui/forms.jsx";
import { percent, t } from "../../../ui/text/translate.js";
import { useOdds } from "./use_odds.js";
import "./ChanceBar.css";

/** @param {{of: number}} props A bar and its figure, for a row that says what they are. */
export const Chance = ({ of }) => (
  <>
    <span class="chance-track" style={{ "--chance": of }} />
    <b>{percent(of)}</b>
  </>
);

/**
 * The chance that the box in view is shut, with the best play for that from here.
 * @param {{rules: Rules, position: {open: number[], dice: number[] | null, ended: object | null}}} props
 */
export function ChanceBar({ rules, position }) {
  const [shown, setShown] = usePreference(chanceShown);
  const { open, dice, ended } = position;
  const { answer, refusal } = useOdds(rules, shown && !ended ? position : null);
  // The last figure stays while the next is fetched, so that the bar glides.
  const chance = useRef(/** @type {number | null} */ (null));
  if (ended) chance.current = Number(open.length === 0);
  else if (refusal) chance.current = null;
  else if (answer) {
    const after = answer.moves.map((move) => move.shut_chance);
    chance.current = dice ? Math.max(0, ...after) : answer.shut_chance;
  }
  return (
    <div class="chance-bar">
      <Switch label={t("coach.chance")} value={shown} onChange={setShown} />
      {shown && chance.current !== null && <Chance of={chance.current} />}
    </div>
  );
}
