// A game at a real box on the wall: its pad while it goes on, and then its result.
/** @import { ComponentChildren } from "preact" */
/** @import { Pad, RecentResult } from "../../../client/protocol.js" */
/** @import { Layout } from "./wall_layout.js" */
import { number, rich, richList, t } from "../../../ui/text/translate.js";
import { PadSheet, padStatus, padTitle } from "../pad/PadSheet.jsx";
import { nextCell, roundsOf, totalOf } from "../pad/turns.js";
import { boardLayout } from "./wall_layout.js";
import "./WallPad.css";

/** @param {{title: string, status: string, height: number, text: number, children: ComponentChildren}} props */
const Board = ({ title, status, height, text, children }) => (
  <article class="wall-match wall-pad">
    <header>
      <h2>
        <bdi>{padTitle({ title })}</bdi>
      </h2>
      <small class="soft">{status}</small>
    </header>
    <div class="box" style={{ height: `${height}px`, fontSize: `${text}px` }}>
      <div class="felt">{children}</div>
    </div>
  </article>
);

/** @param {{pad: Pad, layout: Layout}} props */
export function WallPad({ pad, layout }) {
  const { players } = pad;
  const digits = Math.max(2, ...players.map((line) => String(totalOf(line)).length));
  const { columns, rounds, ...size } = boardLayout(layout, players.length, pad.rounds, digits);
  // Where not every round fits, those up to the one that is being played are shown.
  const until = Math.max(rounds, (nextCell(pad)?.round ?? pad.rounds - 1) + 1);
  const rows = Math.ceil(players.length / columns);
  return (
    <Board title={pad.title} status={padStatus(pad)} {...size}>
      {Array.from({ length: columns }, (_, column) => (
        <PadSheet
          key={column}
          pad={pad}
          lines={players.slice(column * rows, (column + 1) * rows)}
          rounds={roundsOf(pad).slice(until - rounds, until)}
        />
      ))}
    </Board>
  );
}

/** @param {{result: RecentResult, layout: Layout}} props */
export function WallPadResult({ result: { title, players, winners }, layout }) {
  const digits = Math.max(2, ...players.map(({ total }) => String(total).length));
  const { height, text } = boardLayout(layout, players.length + 1, 0, digits, 1);
  const names = players
    .filter(({ won }) => won)
    .map(({ player, name }) => (
      <bdi key={player} translate={false}>
        {name}
      </bdi>
    ));
  return (
    <Board title={title} status={t("result.over")} height={height} text={text}>
      <div class="wall-pad-result">
        <p>
          {winners > 2
            ? t("wall.shared", { count: winners })
            : rich("result.winners", { count: winners, names: richList(names) })}
        </p>
        <table class="pad-sheet">
          <tbody>
            {players.map(({ player, name, total, won }) => (
              <tr key={player}>
                <th scope="row">
                  <bdi translate={false}>{name}</bdi> {won && <span aria-hidden="true">🏆</span>}
                </th>
                <td>{number(total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Board>
  );
}
