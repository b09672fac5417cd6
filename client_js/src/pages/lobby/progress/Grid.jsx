/** @import { ComponentChildren } from "preact" */
/** @import { TotalAnswers } from "../../../client/protocol.js" */
/** @import { Answers } from "../../../parts/report/right_first.js" */
import { sum } from "../../../client/game/moves.js";
import { PROGRESS } from "../../../client/protocol.js";
import { NONE, percentText, rightFirstPercent } from "../../../parts/report/right_first.js";
import { ColumnHeads } from "../../../ui/cards.jsx";
import { number, t } from "../../../ui/text/translate.js";
import { bandOf, SHAKY_PERCENT } from "./words.js";
import "./Grid.css";

/** @typedef {{key: string, heading: ComponentChildren, totals: TotalAnswers[]}} GridRow */

/** A longer count doesn't fit a cell, and leaves no doubt about the percentage. */
const MOST_SPELLED_OUT = 99;
const NO_ANSWERS = { asked: 0, right_first: 0 };
const EXAMPLES = /** @type {const} */ ({
  weak: { asked: 8, right_first: 2 },
  shaky: { asked: 8, right_first: 5 },
  secure: { asked: 8, right_first: 7 },
  few: { asked: 2, right_first: 1 },
});

/**
 * How often an answer was right first time. A few answers get no percentage and no mark, which
 * would read as a verdict.
 * @param {{answers: Answers}} props
 */
export function Mark({ answers }) {
  if (!answers.asked) return <span class="mark few">{NONE}</span>;
  const band = bandOf(answers);
  return (
    <span class={`mark ${band}`}>
      {band !== "few" && <b>{number(rightFirstPercent(answers))} </b>}
      {answers.asked <= MOST_SPELLED_OUT && (
        <small>{`${number(answers.right_first)}/${number(answers.asked)}`}</small>
      )}
    </span>
  );
}

/** @param {{row: GridRow, columns: number[]}} props */
function Row({ row: { heading, totals }, columns }) {
  const asked = sum(totals.map((each) => each.asked));
  const inAll = { asked, right_first: sum(totals.map((each) => each.right_first)) };
  const cells = columns.map((total) => totals.find((each) => each.total === total) ?? NO_ANSWERS);
  return (
    <tr>
      <th scope="row">{heading}</th>
      {[inAll, ...cells].map((answers, index) => (
        <td key={index}>
          <Mark answers={answers} />
        </td>
      ))}
    </tr>
  );
}

/**
 * A row for each of `rows`, and a column for each total that the first of them has.
 * @param {{corner: string, rows: GridRow[]}} props `corner` heads the rows' own headings.
 */
export function Grid({ corner, rows }) {
  const columns = rows[0].totals.map(({ total }) => total);
  const limits = {
    least: PROGRESS.leastAnswers,
    shaky: percentText(SHAKY_PERCENT),
    secure: percentText(PROGRESS.securePercent),
  };
  const bands = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  return (
    <>
      <ul class="marks-key">
        {bands.map((band) => (
          <li key={band}>
            <Mark answers={EXAMPLES[band]} /> {t(`progress.band.${band}`, limits)}
          </li>
        ))}
      </ul>
      <table class="marks" aria-label={t("progress.grid")}>
        <ColumnHeads labels={[corner, t("progress.in_all"), ...columns.map(number)]} />
        <tbody>
          {rows.map((row) => (
            <Row key={row.key} row={row} columns={columns} />
          ))}
        </tbody>
      </table>
    </>
  );
}
