/** @import { ComponentChildren } from "preact" */
/** @import { PadLine } from "../../../client/protocol.js" */
/** @import { Cell, Sheet } from "./turns.js" */

import { ColumnHeads } from "../../../ui/cards.jsx";
import { Emoji } from "../../../ui/Emoji.jsx";
import { isolated, shownName } from "../../../ui/text/names.js";
import { number, richList, t } from "../../../ui/text/translate.js";
import { hasPlayed, nextCell, roundsOf, totalOf } from "./turns.js";
import "./PadSheet.css";

/** On a phone, a total this long would hide the scores if it stayed in view. */
const WIDE_TOTAL = 10_000;

/** @param {Sheet} pad */
export function padStatus(pad) {
  const next = nextCell(pad);
  return next ? t("turn.round_of", { round: next.round + 1, rounds: pad.rounds }) : t("pad.full");
}

/** @param {{name?: string}[]} people Their names, as the values of a message. */
export const namesOf = (people) => ({
  count: people.length,
  names: richList(people.map(({ name }) => isolated(shownName(name ?? "")))).join(""),
});

/** @param {number | null} score */
const written = (score) => score !== null && (score ? number(score) : <mark>{number(0)}</mark>);

/**
 * A pad's scores, with a row for each player. With `onPick`, each score is a button.
 * @param {{pad: Sheet, lines?: (PadLine & {won?: boolean})[], rounds?: number[], current?: Cell,
 *   onPick?: (cell: Cell) => void}} props `lines` and `rounds` choose a part of the pad.
 */
export function PadSheet({
  pad,
  lines = pad.players,
  rounds = roundsOf(pad),
  current = nextCell(pad),
  onPick,
}) {
  /** @type {(line: PadLine, round: number) => ComponentChildren} */
  function cell({ player, name = "", scores }, round) {
    const score = scores[round] ?? null;
    const isCurrent = current?.player === player && current.round === round;
    const whose = t("pad.cell", { name, round: round + 1 });
    return (
      <td key={round} aria-current={isCurrent}>
        {onPick ? (
          <button
            type="button"
            aria-label={score === null ? whose : `${whose}: ${number(score)}`}
            onClick={() => onPick({ player, round })}
          >
            {written(score)}
          </button>
        ) : (
          written(score)
        )}
      </td>
    );
  }

  const corner = t(rounds.length ? "sheet.round" : "party.player");
  const labels = [corner, ...rounds.map((round) => number(round + 1)), t("sheet.total")];
  const isWide = lines.some((line) => totalOf(line) >= WIDE_TOTAL);
  return (
    <table class={isWide ? "pad-sheet wide" : "pad-sheet"}>
      <ColumnHeads labels={labels} />
      <tbody>
        {lines.map((line) => (
          <tr key={line.player}>
            <th scope="row">
              {line.won && <Emoji of="🏆" label={t("wall.won")} />}
              <bdi translate={false}>{shownName(line.name ?? "")}</bdi>
            </th>
            {rounds.map((round) => cell(line, round))}
            <td>{hasPlayed(line) && number(totalOf(line))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
