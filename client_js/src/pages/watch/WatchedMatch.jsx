/** @import { Reaction } from "../../client/protocol.js" */
/** @import { Moment } from "./broadcast.js" */

import { useRef } from "preact/hooks";
import { startingTiles } from "../../client/game/rules.js";
import { Box } from "../../parts/box/Box.jsx";
import { Confetti } from "../../parts/box/Confetti.jsx";
import { Chance } from "../../parts/box/coach/ChanceBar.jsx";
import { Dice } from "../../parts/box/Dice.jsx";
import { useSounds } from "../../parts/box/picking/PickingBox.jsx";
import { Verdict } from "../../parts/box/Verdict.jsx";
import { outcome } from "../../parts/table/outcome.jsx";
import { Emoji } from "../../ui/Emoji.jsx";
import { t } from "../../ui/text/translate.js";
import { useLasting } from "../../ui/timers.js";
import { Contenders } from "./Contenders.jsx";
import { chanceOf, headlineOf, isOver, showsBestMove, spokenOf, stakesOf } from "./commentary.js";
import "./WatchedMatch.css";

const PRAISE_MS = 1600;

/**
 * The players, the box, and the story of the turn.
 * @param {{moment: Moment, reactions: Reaction[], judgesMoves: boolean}} props
 */
export function WatchedMatch({ moment, reactions, judgesMoves }) {
  const { table, open, dice, picked, ended } = moment;
  useSounds(moment, { open, picked, isYours: false });
  const spoken = useRef("");
  spoken.current = spokenOf(moment) || spoken.current;
  const isPraised = judgesMoves && showsBestMove(moment) && !ended;
  const wasPraisedEnough = useLasting(isPraised && moment.events, PRAISE_MS);
  const result = isOver(moment) && outcome({ table, you: null });
  return (
    <main class="watch-match">
      <Contenders moment={moment} reactions={reactions} />
      <div class="watch-stage">
        <div class="watch-box">
          <Box tiles={startingTiles(table.rules)} open={open} picked={picked}>
            {result ? (
              <Ceremony hasWinner={table.winners.length > 0} />
            ) : (
              <>
                <Dice dice={dice} />
                {ended && <Verdict rules={table.rules} turn={ended} />}
              </>
            )}
            {isPraised && !wasPraisedEnough && (
              <mark class="best-move">
                <Emoji of="⭐" /> {t("watch.best_move")}
              </mark>
            )}
          </Box>
        </div>
        <div class="watch-story">
          <h2>{result || headlineOf(moment)}</h2>
          {!result && <p>{stakesOf(moment)}</p>}
          {!result && <ChanceMeter chance={chanceOf(moment)} />}
        </div>
      </div>{" "}
      <p class="spoken" role="status">
        {result || spoken.current}
      </p>
    </main>
  );
}

/** @param {{hasWinner: boolean}} props */
const Ceremony = ({ hasWinner }) => (
  <span class="watch-ceremony">
    <Emoji of={hasWinner ? "🏆" : "🏁"} />
    {hasWinner && <Confetti />}
  </span>
);

/** @param {{chance: number | null}} props */
const ChanceMeter = ({ chance }) =>
  chance !== null && (
    <div class="chance-meter">
      {t("coach.chance")}
      <Chance of={chance} />
    </div>
  );
