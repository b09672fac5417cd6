/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * The buttons that move a party on. Their keys keep one from turning into another under a finger.
 * @param {{visit: PartyVisit}} props
 */
export function HostButtons({ visit: { party, command } }) {
  if (party.phase === "waiting") {
    const canStart = party.players.some(({ away }) => !away);
    return (
      <Button
        label={t("host.start")}
        key="start"
        emoji="🎲"
        look="primary"
        aria-disabled={!canStart}
        onClick={() => canStart && command({ type: "start" })}
      />
    );
  }
  if (party.phase === "finished") {
    const rematch = () => command({ type: "rematch" });
    return (
      <>
        <Button label={t("host.again")} key="again" emoji="🔁" look="primary" onClick={rematch} />
        <LinkButton to={`p/${party.code}/report`} label={t("parties.report")} />
      </>
    );
  }
  const canGoOn = party.stillChoosing > 0 && !party.paused;
  return (
    <>
      <Button
        label={t(party.paused ? "host.resume" : "host.pause")}
        key="pause"
        look={party.paused ? "primary" : ""}
        onClick={() => command({ type: party.paused ? "resume" : "pause" })}
      />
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
