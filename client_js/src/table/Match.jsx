/** @import { Visit } from "../play/use_table.js" */
import { Box } from "../box/Box.jsx";
import { Dice } from "../box/Dice.jsx";
import { useMove } from "../play/use_move.js";
import { Controls } from "./Controls.jsx";
import { Hint } from "./Hint.jsx";
import { HouseRules } from "./HouseRules.jsx";
import { Invite } from "./Invite.jsx";
import { LastTurn } from "./LastTurn.jsx";
import { NextSteps } from "./NextSteps.jsx";
import { Players } from "./Players.jsx";
import { Reactions } from "./Reactions.jsx";
import { Result } from "./Result.jsx";
import { ScoreSheet } from "./ScoreSheet.jsx";
import { TurnBanner } from "./TurnBanner.jsx";
import { Verdict } from "./Verdict.jsx";
import "./Match.css";

/** @param {{visit: Visit}} props */
export function Match({ visit }) {
  const { scene } = visit;
  const { table, ended } = scene;
  const move = useMove(visit);
  const over = table.phase === "finished" && !scene.passing;
  // Tiles fall at the tap, whatever the network does. A refusal stands them up again.
  const closing = move.sent?.type === "close" ? move.picked : [];
  return (
    <div class="match">
      <div class={over ? "stage over" : "stage"}>
        <div class="headline" aria-live="polite" aria-atomic="true">
          {over ? <Result visit={visit} /> : <TurnBanner visit={visit} />}
        </div>
        <Box
          tiles={table.rules.tiles}
          open={scene.open.filter((tile) => !closing.includes(tile))}
          picked={move.picked}
          onPick={move.canPick ? move.toggle : undefined}
        >
          <Dice dice={scene.dice} shaking={Number(move.sent?.count ?? 0)} />
          {ended && <Verdict rules={table.rules} turn={ended} />}
        </Box>
        <Hint visit={visit} move={move} />
        <Controls visit={visit} move={move} over={over} />
        {over && <NextSteps table={table} />}
        <Reactions visit={visit} />
        {!ended && table.last_turn && <LastTurn table={table} turn={table.last_turn} />}
      </div>
      <div class="stack">
        <ScoreSheet table={table} />
        <Players visit={visit} />
        <HouseRules table={table} />
        <Invite path={`t/${table.code}`} code={table.code} title={table.title} />
      </div>
    </div>
  );
}
