// A game at a real box on the wall: its pad while it goes on, and then its result.
/** @import { Pad, RecentResult } from "../../../client/protocol.js" */
/** @import { Sheet } from "../pad/turns.js" */
/** @import { Layout } from "./wall_layout.js" */

import { gameTitle } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";
import { namesOf, PadSheet, padStatus } from "../pad/PadSheet.jsx";
import { nextCell, roundsOf, totalOf } from "../pad/turns.js";
import { boardLayout } from "./wall_layout.js";
import "./WallPad.css";

/** @param {{pad: Sheet, heading: string, status: string, isOver?: boolean, layout: Layout}} props */
function Board({ pad, heading, status, isOver, layout }) {
  const { players } = pad;
  const digits = Math.max(2, ...players.map((line) => String(totalOf(line)).length));
  const board = boardLayout(layout, players.length, isOver ? 0 : pad.rounds, digits);
  const rows = Math.ceil(players.length / board.columns);
  // Where not every round fits, those up to the one that is being played are shown.
  const until = Math.max(board.rounds, (nextCell(pad)?.round ?? pad.rounds - 1) + 1);
  const size = { fontSize: `${board.text}px`, "--height": `${board.height}px`, "--rows": rows };
  return (
    <article class="wall-match wall-pad">
      <header>
        <h2>
          <bdi>{heading}</bdi>
        </h2>
        <small class="soft">
          <bdi>{status}</bdi>
        </small>
      </header>
      <div class="box" style={size}>
        <div class="felt on-felt">
          {Array.from({ length: board.columns }, (_, column) => (
            <PadSheet
              key={column}
              pad={pad}
              lines={players.slice(column * rows, (column + 1) * rows)}
              rounds={roundsOf(pad).slice(until - board.rounds, until)}
            />
          ))}
        </div>
      </div>
    </article>
  );
}

/** @param {{pad: Pad, layout: Layout}} props */
export const WallPad = ({ pad, layout }) => (
  <Board pad={pad} heading={gameTitle(pad)} status={padStatus(pad)} layout={layout} />
);

/** @param {{result: RecentResult, layout: Layout}} props */
export function WallPadResult({ result: { code, title, players, winners }, layout }) {
  const lines = players.map((each) => ({ ...each, scores: [each.total] }));
  const named = players.filter(({ won }) => won);
  return (
    <Board
      pad={{ id: code, title, rounds: 1, players: lines }}
      heading={
        winners > 2 ? t("wall.shared", { count: winners }) : t("result.winners", namesOf(named))
      }
      status={title}
      isOver
      layout={layout}
    />
  );
}
