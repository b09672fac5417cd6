/** @import { HomeLobby } from "../../../parts/lobby/use_home_lobby.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { useRef } from "preact/hooks";
import { startingTiles } from "../../../client/game/rules.js";
import { localSeats } from "../../../client/game/seating.js";
import { ChanceBar } from "../../../parts/box/coach/ChanceBar.jsx";
import { useCoach } from "../../../parts/box/coach/use_coach.js";
import { Aids } from "../../../parts/box/helper/Aids.jsx";
import { Shortcuts } from "../../../parts/box/picking/Shortcuts.jsx";
import { Invite } from "../../../parts/invite/Invite.jsx";
import { whoMay } from "../../../parts/table/offers.js";
import { isOver } from "../../../parts/table/views.js";
import { tableTitle } from "../../../ui/text/names.js";
import { useWakeLock } from "../../../ui/use_wake_lock.js";
import { TooLate } from "../arrival/TooLate.jsx";
import { HouseRules } from "../HouseRules.jsx";
import { Absences } from "../players/Absences.jsx";
import { Players } from "../players/Players.jsx";
import { Reactions } from "../players/Reactions.jsx";
import { useHoldup } from "../players/use_holdup.js";
import { AfterMatch } from "../results/AfterMatch.jsx";
import { Announcement } from "../results/Announcement.jsx";
import { Highlight } from "../results/Highlight.jsx";
import { NextSteps } from "../results/NextSteps.jsx";
import { ScoreSheet } from "../results/ScoreSheet.jsx";
import { useReview } from "../results/use_review.js";
import { LastTurns } from "./LastTurns.jsx";
import { Narrator } from "./Narrator.jsx";
import { PlayBox } from "./PlayBox.jsx";
import { TableControls } from "./TableControls.jsx";
import { TablePrompt } from "./TablePrompt.jsx";
import { TurnBanner } from "./TurnBanner.jsx";
import { useTableMove } from "./use_table_move.js";
import "./Match.css";

/** @param {{visit: Visit, homeLobby: HomeLobby, unlisted: boolean, tooLate: boolean}} props */
export function Match({ visit, homeLobby, unlisted, tooLate }) {
  const { view } = visit;
  const { table } = view;
  const { rules, coach } = table;
  const move = useTableMove(visit);
  const coaching = useCoach(table, move.turn);
  const { review, beaten } = useReview(visit);
  const afterwards = useRef(/** @type {HTMLDivElement | null} */ (null));
  const holdup = useHoldup(visit);
  useWakeLock(table.phase === "playing" && Boolean(table.turn_seconds || table.turn?.hurried));
  const over = isOver(view);
  const playing = !over && localSeats(visit).length > 0;
  return (
    <div class={over ? "match over" : "match"}>
      <div class="stage">
        <div class="headline" aria-live="polite" aria-atomic="true">
          {over ? (
            <Announcement visit={visit} review={review.answer} />
          ) : (
            <TurnBanner visit={visit} offline={holdup.offline} />
          )}
        </div>
        <PlayBox visit={visit} move={move} advised={coaching.answer?.moves[0]?.tiles} />
        {over && <Highlight visit={visit} review={review.answer} beaten={beaten} />}
        <TablePrompt visit={visit} move={move} odds={coaching.answer} />
        <TableControls visit={visit} move={move} over={over} holdup={holdup} />
        <div class="beneath stack">
          <Absences visit={visit} />
          {tooLate && !over && <TooLate table={table} homeLobby={homeLobby} />}
          {playing && <Aids hasCoach={coach} coaching={coaching} />}
          {!playing && !over && <ChanceBar rules={rules} position={view} />}
          {over && (
            <NextSteps
              table={table}
              noRematch={!table.next && !whoMay(visit, "rematch")}
              onReview={() => afterwards.current?.scrollIntoView()}
            />
          )}
          <Reactions visit={visit} />
          {!over && <LastTurns visit={visit} />}
        </div>
        <Narrator story={visit.story} />
      </div>
      <div class="stack">
        <ScoreSheet table={table} />
        <Players visit={visit} />
        <HouseRules table={table} unlisted={unlisted} />
        {!over && <Invite path={`t/${table.code}`} code={table.code} title={tableTitle(table)} />}
        {playing && <Shortcuts tiles={startingTiles(rules)} coach={coach} />}
      </div>
      {over && (
        <div class="afterwards" ref={afterwards}>
          <AfterMatch visit={visit} review={review} />
        </div>
      )}
    </div>
  );
}
