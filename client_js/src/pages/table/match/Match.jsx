/** @import { ComponentChildren } from "preact" */
/** @import { TableEvent } from "../../../client/protocol.js" */
/** @import { Move } from "../../../parts/box/picking/use_move.js" */
/** @import { Visit } from "../use_visit.js" */
import { useRef } from "preact/hooks";
import { startingTiles } from "../../../client/game/rules.js";
import { hasPersonPresent, isToMove } from "../../../client/game/seating.js";
import { ChanceBar } from "../../../parts/box/coach/ChanceBar.jsx";
import { useCoach } from "../../../parts/box/coach/use_odds.js";
import { Aids } from "../../../parts/box/helper/Aids.jsx";
import { Controls } from "../../../parts/box/picking/Controls.jsx";
import { PickingBox } from "../../../parts/box/picking/PickingBox.jsx";
import { Prompt } from "../../../parts/box/picking/Prompt.jsx";
import { Shortcuts } from "../../../parts/box/picking/Shortcuts.jsx";
import { useMove } from "../../../parts/box/picking/use_move.js";
import { useSpokenHelp } from "../../../parts/box/speech/use_spoken_help.js";
import { Invite } from "../../../parts/invite/Invite.jsx";
import { BackToLobby } from "../../../parts/lobby/home_lobby.jsx";
import { QuickPlay } from "../../../parts/lobby/QuickPlay.jsx";
import { Button, LinkButton } from "../../../ui/Button.jsx";
import { Notice } from "../../../ui/cards.jsx";
import { narration } from "../../../ui/text/explanations.js";
import { seatName, tableTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { HouseRules } from "../HouseRules.jsx";
import { Players } from "../players/Players.jsx";
import { Reactions } from "../players/Reactions.jsx";
import { AfterMatch } from "../results/AfterMatch.jsx";
import { BeatMyScore } from "../results/BeatMyScore.jsx";
import { Announcement, Finale, Highlight, NextSteps } from "../results/Ending.jsx";
import { ScoreSheet } from "../results/ScoreSheet.jsx";
import { useResults } from "../results/use_results.js";
import { controlsFor } from "./controls.js";
import { LastTurns } from "./LastTurns.jsx";
import { TurnBanner } from "./TurnBanner.jsx";
import "./Match.css";

/**
 * `missedStart` is for someone who was in the waiting room, and had no seat when the match began.
 * A warm-up has its own `aside`, since nobody is to be invited to it or leave it.
 * @param {{visit: Visit, missedStart?: boolean, aside?: ComponentChildren}} props
 */
export function Match({ visit, missedStart, aside }) {
  const { view, own, isOver, isSeated } = visit;
  const { table } = view;
  const { rules, coach } = table;
  const move = useTableMove(visit);
  const coaching = useCoach(table, move.turn);
  const results = useResults(visit.table);
  const afterwards = useRef(/** @type {HTMLDivElement | null} */ (null));
  useWakeLock(table.phase === "playing" && Boolean(table.turn_seconds || table.turn?.hurried));
  const isYours = own.includes(view.seat);
  const isRackFull = view.open.length === startingTiles(rules).length;
  const speech = useSpokenHelp({
    rules,
    move,
    isUsual: visit.homeLobby.speaksHelp,
    chooser: own.length > 1 && !view.dice && isRackFull && seatName(table.seats[view.seat]),
    leftOpen: isYours && !isOver && view.ended?.open,
  });
  /** @param {TableEvent} event */
  const isUnspoken = (event) =>
    !(speech.isOn && event.type === "rolled" && own.includes(event.seat));
  return (
    <div class={isOver ? "match over" : "match"}>
      <div class="stage">
        <div class="headline" aria-live="polite" aria-atomic="true">
          {isOver ? (
            <Announcement visit={visit} gain={results.review.answer?.solo_gain ?? null} />
          ) : (
            <TurnBanner visit={visit} />
          )}
        </div>
        <PickingBox
          rules={rules}
          position={view}
          move={move}
          isYours={isYours}
          helped={isYours && !view.passing}
          speech={isSeated && !isOver ? speech : undefined}
          advised={coaching.answer?.moves[0]?.tiles}
        >
          {isOver && <Finale visit={visit} />}
        </PickingBox>
        {isOver && <Highlight visit={visit} results={results} />}
        <Prompt
          rules={rules}
          move={move}
          odds={coaching.answer}
          news={newsOf(visit, move)}
          isSpoken={speech.isOn}
        />
        <Controls move={move} controls={controlsFor(visit, move)} over={isOver}>
          {isOver && <BeatMyScore visit={visit} review={results.review.answer} />}
        </Controls>
        <div class="beneath stack">
          <Absences visit={visit} />
          {missedStart && !isOver && <TooLate visit={visit} />}
          {isOver ? (
            <NextSteps visit={visit} onReview={() => afterwards.current?.scrollIntoView()} />
          ) : isSeated ? (
            <Aids hasCoach={coach} coaching={coaching} />
          ) : (
            <ChanceBar rules={rules} position={view} />
          )}
          <Reactions visit={visit} />
          {!isOver && <LastTurns visit={visit} />}
        </div>
        {/* A screen reader is told of every move, even those that the box skips to catch up. */}
        <div class="spoken narrator" aria-live="polite" aria-relevant="additions">
          {visit.recent.updates.map((update) => (
            <p key={update.id}>{narration(update.table, update.events.filter(isUnspoken))}</p>
          ))}
        </div>
      </div>
      <div class="stack">
        <ScoreSheet table={table} />
        {aside ?? (
          <>
            <Players visit={visit} />
            <HouseRules table={table} unlisted={visit.isUnlisted} />
            {!isOver && (
              <Invite path={`t/${table.code}`} code={table.code} title={tableTitle(table)} />
            )}
          </>
        )}
        {!isOver && isSeated && <Shortcuts tiles={startingTiles(rules)} coach={coach} />}
      </div>
      {isOver && (
        <div class="afterwards" ref={afterwards}>
          <AfterMatch visit={visit} results={results} />
        </div>
      )}
    </div>
  );
}

/**
 * A person can move once the screen has caught up. The server keeps their picks over a reload.
 * @param {Visit} visit
 */
function useTableMove({ table, view, you, picked, send, tell }) {
  const inView = view.passing ? null : view.table.turn;
  return useMove({
    rules: table.rules,
    turn: inView?.step === table.turn?.step && isToMove(table, you) ? table.turn : null,
    send,
    inView,
    shown: picked,
    onPick: (tiles, step) => tell({ type: "pick", step, tiles }),
  });
}

/**
 * What the prompt says in place of what to do next. It may be empty.
 * @param {Visit} visit
 * @param {Move} move
 */
function newsOf({ table, view, yourSeat }, { turn, picked }) {
  if (table.next && !view.passing) return t("rematch.offered");
  if (table.stopped) return t("stopped.uncounted");
  if (table.phase === "playing") {
    if (!hasPersonPresent(table)) return t("prompt.resting");
    if (yourSeat?.away && !yourSeat.removed) return t("prompt.away");
  }
  const clockMoved = view.events.some((event) => "by" in event && event.by === "clock");
  if (clockMoved && !picked.length) return t("prompt.clock_moved");
  if (turn || view.passing || view.ended) return "";
  return t(view.dice ? "prompt.picking" : "prompt.rolling");
}

/**
 * Warns of a countdown, and gives each absent player on a shared device a button to come back.
 * @param {{visit: Visit}} props
 */
function Absences({ visit: { table, own, offers, send } }) {
  const { turn, seats } = table;
  if (!turn) return null;
  const sharers = own.length > 1 ? own.flatMap((index) => seats[index] ?? []) : [];
  const away = sharers.filter(({ player }) => offers.may(player, "sit"));
  const name = seatName(seats[turn.seat]);
  const warning = own.includes(turn.seat) ? t("hurry.yours") : t("hurry.theirs", { name });
  return (
    <>
      {turn.hurried && !seats[turn.seat]?.away && <Notice text={warning} class="absences" />}
      {away.length > 0 && (
        <div class="absences button-row">
          {away.map(({ player, name }) => (
            <Button key={player} look="primary" onClick={() => send({ type: "sit", name }, player)}>
              {t("players.back_as", { name })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** @param {{visit: Visit}} props */
function TooLate({ visit: { table, homeLobby } }) {
  return (
    <div class="notice too-late stack">
      <p role="status">{t("waiting.too_late")}</p>
      {homeLobby.settings ? (
        <BackToLobby homeLobby={homeLobby} />
      ) : table.lobby ? (
        <QuickPlay lobby={table.lobby} />
      ) : (
        <LinkButton to="" label={t("result.new")} />
      )}
    </div>
  );
}
