/** @import { ComponentChildren } from "preact" */
/** @import { Results } from "./use_results.js" */
/** @import { Visit } from "../use_visit.js" */

import { takenSeats } from "../../../client/game/seating.js";
import { lobbyPath, MAIN_LOBBY } from "../../../client/links.js";
import { useMayHost } from "../../../parts/hosting/use_may_host.js";
import { PlayNext } from "../../../parts/lobby/PlayNext.jsx";
import { mayPlayIn } from "../../../parts/lobby/use_lobby.js";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { t } from "../../../ui/text/translate.js";
import { goToRematch } from "../use_seats.js";
import { BeatMyScore } from "./BeatMyScore.jsx";
import { makesAChallenge, nextSteps } from "./summary.js";

/**
 * What to play next: the best thing as the main button, and the others smaller. Its children go
 * in the last row.
 * @param {{visit: Visit, results: Results, children: ComponentChildren}} props
 */
export function NextSteps({ visit, results, children }) {
  const { table, person, isSeated, isHosting, homeLobby, offers, seatFor } = visit;
  const { lobby, next } = table;
  const review = results.review.answer;
  const mayRematch = Boolean(offers.whoMay("rematch"));
  const isAlone = isSeated && takenSeats(table).length === 1;
  const mayHost = Boolean(useMayHost());
  const hasQuickPlay = mayPlayIn(homeLobby) && (mayHost || Boolean(homeLobby.settings));
  const steps = nextSteps({
    isSeated,
    isAlone,
    isChildsGame: visit.isChildsGame,
    hasRematch: mayRematch || Boolean(next),
    hasChallenge: mayHost && Boolean(seatFor(person.secret)) && makesAChallenge(table, review),
    wasGood: (review?.solo_gain ?? 0) > 0,
    hasPlayedDaily: results.hasPlayedDaily,
    mayPlayNext: !isSeated && !isHosting && !homeLobby.isAwaited && hasQuickPlay,
  });

  function rematchLabel() {
    if (!mayRematch) return t("rematch.watch");
    if (isAlone) return t("rematch.alone");
    return t(next ? "rematch.join" : "rematch.open");
  }

  /** @type {(step: (typeof steps)[number], look?: string) => ComponentChildren} */
  function button(step, look) {
    if (step === "challenge") return <BeatMyScore key={step} visit={visit} look={look} />;
    if (step === "daily") {
      return <LinkButton key={step} to="daily" label={t("front.daily")} emoji="📅" look={look} />;
    }
    if (step === "next_game") {
      const { settings } = homeLobby;
      return <PlayNext key={step} lobby={lobby ?? MAIN_LOBBY} settings={settings} look={look} />;
    }
    if (step === "home") {
      const home = lobby && lobby !== MAIN_LOBBY ? lobbyPath(lobby) : "";
      const label = t(home ? "result.to_lobby" : "result.to_front");
      return <LinkButton key={step} to={home} label={label} emoji="⬅️" look={look} />;
    }
    return (
      <Button
        key={step}
        label={rematchLabel()}
        emoji={mayRematch ? "🔁" : "👀"}
        look={look}
        data-meaning="rematch"
        data-weighty
        onClick={() => goToRematch(visit)}
      />
    );
  }

  const [main] = steps;
  return (
    <div class="next-steps">
      {table.stopped && <p class="soft">{t("stopped.uncounted")}</p>}
      <p class="spoken" role="status">
        {next && t("rematch.offered")}
      </p>
      {/* One list with keys, so that a dialog stays open if a late answer changes the order. */}
      <div class="controls">
        {steps.map((step) => button(step, step === main ? "primary large" : undefined))}
      </div>
      <div class="button-row">
        {children}
        {main !== "home" && button("home", "quiet")}
      </div>
    </div>
  );
}
