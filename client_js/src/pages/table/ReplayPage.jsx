/** @import { Table, Update } from "../../client/protocol.js" */
/** @import { View } from "../../parts/table/views.js" */

import { useMemo } from "preact/hooks";
import { wholeHistory } from "../../client/api.js";
import { startingTiles, withDefaults } from "../../client/game/rules.js";
import { takenSeats } from "../../client/game/seating.js";
import { currentPerson } from "../../client/storage/people.js";
import { Box } from "../../parts/box/Box.jsx";
import { ChanceBar } from "../../parts/box/coach/ChanceBar.jsx";
import { Dice } from "../../parts/box/Dice.jsx";
import { Verdict } from "../../parts/box/Verdict.jsx";
import { FlagButton } from "../../parts/flag/FlagButton.jsx";
import { MissingPage } from "../../parts/frame/no_game.jsx";
import { CardPage, Page } from "../../parts/frame/Page.jsx";
import { useHomeLobby } from "../../parts/lobby/home_lobby.jsx";
import { useIsChildsGame } from "../../parts/person/use_childs_game.js";
import { caption, ReplayControls, useReplay } from "../../parts/replay/ReplayControls.jsx";
import { outcome } from "../../parts/table/outcome.jsx";
import { viewsOf } from "../../parts/table/views.js";
import { LinkButton } from "../../ui/Button.jsx";
import { RetryPrompt, useApi, useLoaded } from "../../ui/loading.jsx";
import { PlayerName } from "../../ui/PlayerName.jsx";
import { choiceText } from "../../ui/text/explanations.js";
import { roundText } from "../../ui/text/house_rules.js";
import { tableTitle } from "../../ui/text/names.js";
import { refusalText } from "../../ui/text/refusals.js";
import { rich, t } from "../../ui/text/translate.js";
import { HouseRules } from "./HouseRules.jsx";
import { ScoreSheet } from "./results/ScoreSheet.jsx";
import { Standings } from "./results/Standings.jsx";

const FRAME_MS = 700;
const SHOWN_EVENTS = ["started", "rolled", "closed"];

/** @typedef {View & {seq: number, picked: number[]}} Frame `picked` is what was closed next. */

/** @param {{code: string}} props */
export function ReplayPage({ code }) {
  const load = () => wholeHistory("GET /api/tables/{code}/history", code);
  const { answer, refusal, retry } = useLoaded(code, load);
  const frames = useMemo(() => framesOf(answer ?? []), [answer]);
  const table = frames.at(-1)?.table;
  if (refusal?.code === "not_found") return <MissingPage />;
  if (table?.phase === "finished" && table.salt !== null) {
    return <Replay code={code} frames={frames} />;
  }
  return (
    <CardPage title={t("replay.heading")}>
      {refusal ? (
        <RetryPrompt text={refusalText(refusal)} onRetry={retry} />
      ) : (
        <p role="status">
          {t(
            table?.stopped
              ? "stopped.unplayed"
              : answer
                ? "replay.too_early"
                : "connection.loading",
          )}
        </p>
      )}
      {answer && <LinkButton to={`t/${code}`} label={t("replay.table")} look="primary" />}
    </CardPage>
  );
}

/** @param {Update[]} updates */
function framesOf(updates) {
  /** @type {Frame[]} */
  const frames = [];
  let table = /** @type {Table} */ ({});
  for (const { seq, events, changes } of updates) {
    const before = table;
    // An old history does not name the rules that were added after it was stored.
    table = { ...table, ...changes, rules: withDefaults(changes.rules ?? table.rules) };
    if (!changes.stopped && !events.some(({ type }) => SHOWN_EVENTS.includes(type))) continue;
    const closed = events.find((event) => event.type === "closed")?.tiles;
    if (closed && frames.length) frames[frames.length - 1].picked = closed;
    for (const view of viewsOf(before, table, events)) {
      if (view.ended || !view.passing) frames.push({ ...view, seq, picked: [] });
    }
  }
  return frames;
}

/** @param {{code: string, frames: Frame[]}} props */
function Replay({ code, frames }) {
  /** @param {number} seq An update that holds a choice, which was made in the frame before it. */
  const frameBefore = (seq) => Math.max(0, frames.filter((frame) => frame.seq < seq).length - 1);
  const linked = Number(new URLSearchParams(location.search).get("at"));
  const last = frames.length - 1;
  const replay = useReplay(frameBefore(linked), last, (at) => FRAME_MS + frames[at].ms / 2);
  const { at } = replay;
  const { table, seat, round, open, dice, ended, picked } = frames[at];
  const { answer: review } = useApi("GET /api/tables/{code}/review", { code }, { retries: true });
  const homeLobby = useHomeLobby(table.lobby, code, false);
  const judgesMoves = !useIsChildsGame(table.rules, homeLobby, currentPerson());
  const mistakes = (judgesMoves && review?.seats[seat]?.mistakes) || [];
  const better = mistakes.find(({ seq }) => frameBefore(seq) === at)?.best;
  const ranking = at === last && takenSeats(table).length > 1 && review?.ranking;
  const name = <PlayerName table={table} seat={seat} />;
  const player = table.seats[seat]?.away ? rich("turn.stand_in", { name }) : name;
  const ending = frames[last].table;
  const flag = homeLobby.isPublic && <FlagButton shown={[ending]} />;

  return (
    <Page title={t("replay.title", { title: tableTitle(ending) })} rules={ending.rules} flag={flag}>
      <div class={ranking ? "match replay over" : "match replay"}>
        <div class="stage">
          <div class="headline">
            <div class={at === last ? "result" : undefined}>
              <small class="soft">
                {at === last ? t("result.over") : roundText(table.rules, round)}
              </small>
              <h2>{at === last ? outcome({ table, you: null }) : player}</h2>
            </div>
          </div>
          <Box
            tiles={startingTiles(table.rules)}
            open={open}
            picked={picked}
            fitting={Array.isArray(better) ? better : []}
          >
            {ranking ? <Standings table={table} ranking={ranking} /> : <Dice dice={dice} />}
            {ended && !ranking && <Verdict rules={table.rules} turn={ended} />}
          </Box>
          <p class="prompt" role="status">
            <span>
              {!ranking && caption(frames[at])}{" "}
              {better && <strong>{t("replay.better", { best: choiceText(better) })}</strong>}
            </span>
          </p>
          <ReplayControls {...replay} />
          {judgesMoves && (
            <div class="beneath">
              <ChanceBar rules={table.rules} position={frames[at]} />
            </div>
          )}
        </div>
        <div class="stack">
          <ScoreSheet table={table} />
          <HouseRules table={table} />
          <LinkButton to={`t/${code}`} label={t("replay.table")} />
        </div>
      </div>
    </Page>
  );
}
