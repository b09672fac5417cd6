/** @import { Overview } from "../overview.js" */
import { Clock } from "../../../parts/box/Clock.jsx";
import { Dice } from "../../../parts/box/Dice.jsx";
import { t } from "../../../ui/text/translate.js";
import { Spotlight } from "./Spotlight.jsx";
import "./Throw.css";

/**
 * The dice, the clock, and whom the room waits for. It never shows the total: that is the game.
 * @param {{party: Overview, now: () => number}} props
 */
export function Throw({ party, now }) {
  const { waited, still_in, deadline } = party;
  return (
    <section class="throw">
      <div class="throw-dice">
        {party.dice === "own" ? (
          <Spotlight party={party} />
        ) : (
          <div class="throw-shared">
            <Dice key={party.step} dice={party.roll} shaking={2} />
          </div>
        )}
        {deadline !== null && <Clock deadline={deadline} seconds={party.turn_seconds} now={now} />}
      </div>
      <p>{caption(party)}</p>
      <div class="throw-progress" style={{ "--done": still_in ? 1 - waited / still_in : 1 }} />
    </section>
  );
}

/** @param {Overview} party */
function caption({ stage, waited, still_in, players }) {
  if (players.every(({ away }) => away)) return t("show.resting");
  if (stage === "roll") return t("show.rolling");
  if (waited) return t("show.choosing", { count: waited });
  if (stage === "close") return "\u00a0";
  return t(still_in ? "show.all_chosen" : "show.round_done");
}
