/** @import { Party } from "../../../parts/party/use_party.js" */
import { sum } from "../../../client/game/moves.js";
import { Box } from "../../../parts/box/Box.jsx";
import { Clock } from "../../../parts/box/Clock.jsx";
import { Dice } from "../../../parts/box/Dice.jsx";
import { Die } from "../../../parts/box/Die.jsx";
import { Split } from "../../../parts/party/Split.jsx";
import { t } from "../../../ui/text/translate.js";
import { Crowd } from "./Crowd.jsx";
import { JoinCode } from "./JoinCode.jsx";
import { NameList } from "./NameList.jsx";
import "./Round.css";

/** @param {{party: Party, now: () => number}} props */
export function Round({ party, now }) {
  return (
    <div class="screen-halves">
      {party.paused ? (
        <div class="round-pause">
          <h2>{t("party.paused")}</h2>
          {party.isOpen && <JoinCode code={party.code} />}
        </div>
      ) : (
        <div class="round-stage" data-dice={party.dice}>
          <Roll party={party} now={now} />
          {party.dice === "same" && <LastSplit party={party} />}
        </div>
      )}
      <section class="screen-panel">
        <h2>{t("screen.still_in", { count: party.still_in, size: party.size })}</h2>
        <Crowd party={party} />
      </section>
    </div>
  );
}

/**
 * The dice, the clock, and whom the room waits for. It never shows the total: that is the game.
 * @param {{party: Party, now: () => number}} props
 */
function Roll({ party, now }) {
  const { stage, players, stillChoosing, still_in, deadline } = party;

  function caption() {
    if (players.every(({ away }) => away)) return t("screen.resting");
    if (stage === "roll") return t("screen.rolling");
    if (stillChoosing) return t("screen.choosing", { count: stillChoosing });
    if (stage === "close") return "\u00a0";
    return t(still_in ? "screen.all_chosen" : "screen.round_done");
  }

  const done = still_in ? 1 - stillChoosing / still_in : 1;
  return (
    <section class="roll">
      <div class="roll-dice">
        {party.dice === "own" ? (
          <Spotlight party={party} />
        ) : (
          <div class="roll-shared">
            <Dice key={party.step} dice={party.roll} shaking={2} />
          </div>
        )}
        {deadline && <Clock deadline={deadline} seconds={party.turn_seconds} now={now} />}
      </div>
      <p>{caption()}</p>
      <div class="roll-progress" style={{ "--done": done }} />
    </section>
  );
}

/**
 * With own dice there is no one roll to watch, so the room watches whoever is nearest to a shut.
 * @param {{party: Party}} props
 */
function Spotlight({ party: { players, still_in, tiles, step } }) {
  const candidates = players.filter(({ status }) =>
    still_in ? status === "in" : status !== "late",
  );
  const [nearest] = candidates.sort((a, b) => sum(a.open) - sum(b.open));
  if (!nearest) return null;
  return (
    <div class="spotlight">
      <h2>{t("screen.closest")}</h2>
      <NameList players={[nearest]} />
      <div class="one-row" aria-hidden="true">
        <Box tiles={tiles} open={nearest.open}>
          <Dice key={step} dice={nearest.dice} shaking={2} />
        </Box>
      </div>
    </div>
  );
}

/**
 * What the room closed. It stays up during the next roll, beside the dice that it was for.
 * @param {{party: Party}} props
 */
function LastSplit({ party: { lastSplit, stage } }) {
  if (!lastSplit) return null;
  const oldRoll = stage === "shown" ? null : lastSplit.roll;
  return (
    <section class="screen-panel last-split" aria-label={t("screen.split")}>
      <p>
        {t(oldRoll ? "screen.last_split" : "screen.split")}
        <span class="split-roll">
          {oldRoll?.map((face, index) => (
            <Die key={index} face={face} />
          ))}
        </span>
      </p>
      <Split key={lastSplit.step} split={lastSplit.split} />
    </section>
  );
}
