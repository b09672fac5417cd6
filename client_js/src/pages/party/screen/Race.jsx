/** @import { Overview } from "../overview.js" */
import { t } from "../../../ui/text/translate.js";
import { takesNewcomers } from "../overview.js";
import { Crowd } from "./Crowd.jsx";
import { JoinSign } from "./JoinSign.jsx";
import { Split } from "./Split.jsx";
import { Throw } from "./Throw.jsx";
import "./Race.css";

/**
 * A round in play.
 * @param {{party: Overview, now: () => number}} props
 */
export function Race({ party, now }) {
  const last = party.lastSplit;
  return (
    <div class="show-halves">
      {party.paused ? (
        <div class="race-pause">
          <h2>{t("show.paused")}</h2>
          {takesNewcomers(party) && <JoinSign code={party.code} />}
        </div>
      ) : (
        <div class="race-stage" data-dice={party.dice}>
          <Throw party={party} now={now} />
          {last && party.dice === "same" && (
            <Split key={last.step} {...last} isFresh={party.stage === "shown"} />
          )}
        </div>
      )}
      <section class="show-panel">
        <h2>{t("show.still_in", { count: party.still_in, size: party.size })}</h2>
        <Crowd party={party} />
      </section>
    </div>
  );
}
