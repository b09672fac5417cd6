/** @import { Visit } from "../play/use_table.js" */
import { useRef } from "preact/hooks";
import { ChanceBar } from "../learn/ChanceBar.jsx";
import { useCoach } from "../learn/use_coach.js";
import { isOver } from "../play/scenes.js";
import { localSeats } from "../play/seating.js";
import { useHoldup } from "../play/use_holdup.js";
import { useMove } from "../play/use_move.js";
import { NewRecord } from "../records/NewRecord.jsx";
import { useReview } from "../review/use_review.js";
import { lazy } from "../shell/lazy.jsx";
import { useWakeLock } from "../shell/use_wake_lock.js";
import { tableTitle } from "../text/names.js";
import { Absences } from "./Absences.jsx";
import { Aids } from "./Aids.jsx";
import { Controls } from "./Controls.jsx";
import { HouseRules } from "./HouseRules.jsx";
import { Invite } from "./Invite.jsx";
import { LastTurn } from "./LastTurn.jsx";
import { Narrator } from "./Narrator.jsx";
import { NextSteps } from "./NextSteps.jsx";
import { PlayBox } from "./PlayBox.jsx";
import { Players } from "./Players.jsx";
import { Prompt } from "./Prompt.jsx";
import { Reactions } from "./Reactions.jsx";
import { Result } from "./Result.jsx";
import { ScoreSheet } from "./ScoreSheet.jsx";
import { Shortcuts } from "./Shortcuts.jsx";
import { TooLate } from "./TooLate.jsx";
import { TurnBanner } from "./TurnBanner.jsx";
import "./Match.css";

const AfterMatch = lazy((parts) => parts.AfterMatch);

/** @param {{visit: Visit, unlisted: boolean, tooLate: boolean}} props */
export function Match({ visit, unlisted, tooLate }) {
  const { scene } = visit;
  const { table, ended } = scene;
  const { rules, coach } = table;
  const move = useMove(visit);
  const coaching = useCoach(table, move.turn);
  const { review, beaten } = useReview(visit);
  const afterwards = useRef(/** @type {HTMLDivElement | null} */ (null));
  const holdup = useHoldup(visit);
  useWakeLock(table.phase === "playing" && Boolean(table.turn_seconds || table.turn?.hurried));
  const over = isOver(scene);
  const playing = !over && localSeats(visit).length > 0;
  return (
    <div class={over ? "match over" : "match"}>
      <div class="stage">
        <div class="headline" aria-live="polite" aria-atomic="true">
          {over ? <Result visit={visit} /> : <TurnBanner visit={visit} offline={holdup.offline} />}
        </div>
        <PlayBox visit={visit} move={move} advised={coaching.answer?.moves[0]?.tiles} />
        {over && beaten.length > 0 ? (
          <NewRecord beaten={beaten} />
        ) : (
          <Prompt visit={visit} move={move} odds={coaching.answer} />
        )}
        <Controls visit={visit} move={move} over={over} holdup={holdup} />
        <div class="beneath stack">
          <Absences visit={visit} />
          {tooLate && !over && <TooLate table={table} />}
          {playing && <Aids hasCoach={coach} coaching={coaching} />}
          {!playing && !over && <ChanceBar scene={scene} />}
          {over && (
            <NextSteps table={table} onReview={() => afterwards.current?.scrollIntoView()} />
          )}
          <Reactions visit={visit} />
          {table.last_turn && !over && (
            <LastTurn table={table} turn={table.last_turn} hidden={Boolean(ended)} />
          )}
        </div>
        <Narrator story={visit.story} />
      </div>
      <div class="stack">
        <ScoreSheet table={table} />
        <Players visit={visit} />
        <HouseRules table={table} unlisted={unlisted} />
        {!over && <Invite path={`t/${table.code}`} code={table.code} title={tableTitle(table)} />}
        {playing && <Shortcuts tiles={rules.tiles} coach={coach} />}
      </div>
      {over && (
        <div class="afterwards" ref={afterwards}>
          <AfterMatch visit={visit} review={review} />
        </div>
      )}
    </div>
  );
}
