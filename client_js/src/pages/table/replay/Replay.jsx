/** @import { MatchReview } from "../../../client/protocol.js" */
/** @import { Frame } from "./frames.js" */
import { useEffect, useState } from "preact/hooks";
import { startingTiles } from "../../../client/game/rules.js";
import { takenSeats } from "../../../client/game/seating.js";
import { Box } from "../../../parts/box/Box.jsx";
import { ChanceBar } from "../../../parts/box/coach/ChanceBar.jsx";
import { Dice } from "../../../parts/box/Dice.jsx";
import { Verdict } from "../../../parts/box/Verdict.jsx";
import { Result } from "../../../parts/table/Result.jsx";
import { Link } from "../../../ui/Link.jsx";
import { PlayerName } from "../../../ui/PlayerName.jsx";
import { choiceText } from "../../../ui/text/explanations.js";
import { roundText } from "../../../ui/text/house_rules.js";
import { numberList, rich, t } from "../../../ui/text/translate.js";
import { useAnswer } from "../../../ui/use_answer.js";
import { HouseRules } from "../HouseRules.jsx";
import { ScoreSheet } from "../results/ScoreSheet.jsx";
import { Standings } from "../results/Standings.jsx";
import { frameBefore } from "./frames.js";
import { ReplayControls } from "./ReplayControls.jsx";

const FRAME_MS = 700;

/** @param {Frame} frame */
function caption({ view: { dice, ended }, picked }) {
  if (!dice) return t("replay.before_roll");
  const values = { dice: numberList(dice), tiles: numberList(picked) };
  return t(ended ? "replay.ended" : "replay.closes", values);
}

/** @param {{code: string, frames: Frame[]}} props */
export function Replay({ code, frames }) {
  const [at, setAt] = useState(() =>
    frameBefore(frames, Number(new URLSearchParams(location.search).get("at"))),
  );
  const [playing, setPlaying] = useState(false);
  const last = frames.length - 1;
  const { view, picked } = frames[at];
  const { table, open, dice, ended } = view;
  /** @type {{answer?: MatchReview}} */
  const { answer: review } = useAnswer(`api/tables/${code}/review`);
  const better = review?.seats[view.seat]?.mistakes.find(
    ({ seq }) => frameBefore(frames, seq) === at,
  )?.best;
  const name = <PlayerName table={table} seat={view.seat} />;
  const showsStandings = at === last && takenSeats(table).length > 1;

  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), FRAME_MS + view.ms / 2);
    return () => clearTimeout(timer);
  }, [playing, at]);

  /** @param {number} frame */
  function seek(frame) {
    setPlaying(false);
    setAt(Math.min(last, Math.max(0, frame)));
  }

  function playOrPause() {
    if (!playing && at === last) setAt(0);
    setPlaying(!playing);
  }

  return (
    <div class={showsStandings ? "match over" : "match"}>
      <div class="stage">
        <div class="headline">
          {at === last ? (
            <Result visit={{ table, you: null }} />
          ) : (
            <div>
              <small class="soft">{roundText(table.rules, view.round)}</small>
              <h2>{table.seats[view.seat]?.away ? rich("turn.stand_in", { name }) : name}</h2>
            </div>
          )}
        </div>
        <Box
          tiles={startingTiles(table.rules)}
          open={open}
          picked={picked}
          fitting={Array.isArray(better) ? better : []}
        >
          {showsStandings ? <Standings table={table} /> : <Dice dice={dice} />}
          {ended && !showsStandings && <Verdict rules={table.rules} turn={ended} />}
        </Box>
        <p class="prompt" role="status">
          <span>
            {!showsStandings && caption(frames[at])}{" "}
            {better && <strong>{t("replay.better", { best: choiceText(better) })}</strong>}
          </span>
        </p>
        <ReplayControls
          at={at}
          last={last}
          playing={playing}
          onSeek={seek}
          onPlayOrPause={playOrPause}
        />
        <div class="beneath">
          <ChanceBar rules={table.rules} position={view} />
        </div>
      </div>
      <div class="stack">
        <ScoreSheet table={table} />
        <HouseRules table={table} />
        <Link to={`t/${table.code}`} class="button">
          {t("replay.table")}
        </Link>
      </div>
    </div>
  );
}
