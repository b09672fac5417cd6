/** @import { ScreenVisit } from "../WithOverview.jsx" */
import { t } from "../../text/translate.js";
import { Link } from "../../ui/Link.jsx";

/**
 * The buttons that move a party on.
 * @param {ScreenVisit} visit
 */
export function Steering({ party, command }) {
  if (party.phase === "waiting") {
    const canStart = party.players.some(({ away }) => !away);
    return (
      <button
        key="start"
        type="button"
        class="button primary"
        aria-disabled={!canStart}
        onClick={() => canStart && command({ type: "start" })}
      >
        {t("host.start")}
      </button>
    );
  }
  if (party.phase === "finished") {
    return (
      <>
        <button
          key="again"
          type="button"
          class="button primary"
          onClick={() => command({ type: "rematch" })}
        >
          {t("host.again")}
        </button>
        <Link to={`p/${party.code}/report`} class="button">
          {t("parties.report")}
        </Link>
      </>
    );
  }
  const canGoOn = party.waited > 0 && !party.paused;
  return (
    <>
      <button
        key="pause"
        type="button"
        class={party.paused ? "button primary" : "button"}
        onClick={() => command({ type: party.paused ? "resume" : "pause" })}
      >
        {t(party.paused ? "host.resume" : "host.pause")}
      </button>
      {/* Its meaning changes with the step, so that a late tap can't hurry the next one. */}
      <button
        type="button"
        class="button"
        data-meaning={`${party.step} ${canGoOn}`}
        aria-disabled={!canGoOn}
        onClick={() => canGoOn && command({ type: "go_on", step: party.step })}
      >
        {t("host.go_on")}
      </button>
    </>
  );
}
