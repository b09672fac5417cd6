/** @import { ScreenVisit } from "../WithOverview.jsx" */
import { Button } from "../../../ui/Button.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * The buttons that move a party on.
 * @param {ScreenVisit} visit
 */
export function Steering({ party, command }) {
  if (party.phase === "waiting") {
    const canStart = party.players.some(({ away }) => !away);
    return (
      <Button
        label={t("host.start")}
        key="start"
        look="primary"
        aria-disabled={!canStart}
        onClick={() => canStart && command({ type: "start" })}
      />
    );
  }
  if (party.phase === "finished") {
    return (
      <>
        <Button
          label={t("host.again")}
          key="again"
          look="primary"
          onClick={() => command({ type: "rematch" })}
        />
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
      <Button
        label={t("host.go_on")}
        data-meaning={`${party.step} ${canGoOn}`}
        aria-disabled={!canGoOn}
        onClick={() => canGoOn && command({ type: "go_on", step: party.step })}
      />
    </>
  );
}
