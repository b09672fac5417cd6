/** @import { ReportRow } from "../../protocol.js" */
import { PartyName } from "../../party/PartyName.jsx";
import { decimal, number, percent, t } from "../../text/translate.js";

const COLUMNS = /** @type {const} */ ([
  "total",
  "scores",
  "shuts",
  "accuracy",
  "thinking",
  "wrong_tries",
]);
const NONE = "–";

/** @param {ReportRow} row */
const cellsOf = ({ total, scores, shuts, accuracy, decisions, thinking_ms, wrong_tries }) => ({
  total: number(total),
  scores: scores.map(number).join(" · ") || NONE,
  shuts: number(shuts),
  accuracy:
    accuracy === null
      ? NONE
      : percent(accuracy, { minimumFractionDigits: 0, maximumFractionDigits: 0 }),
  thinking: decisions ? decimal(thinking_ms / decisions / 1000) : NONE,
  wrong_tries: number(wrong_tries),
});

/** @param {{players: ReportRow[]}} props */
export function PlayerFigures({ players }) {
  return (
    <div class="card">
      <h2>{t("parties.size", { count: players.length })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it. */}
      <section class="report-players" tabIndex={0} aria-label={t("parties.players")}>
        <table>
          <thead>
            <tr>
              <th>{t("report.place")}</th>
              <th>{t("report.name")}</th>
              {COLUMNS.map((column) => (
                <th key={column}>{t(`report.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((row) => {
              const cells = cellsOf(row);
              return (
                <tr key={row.player}>
                  <td>{number(row.place)}</td>
                  <th scope="row">
                    <PartyName player={row} />
                  </th>
                  {COLUMNS.map((column) => (
                    <td key={column} data-heading={t(`report.${column}`)}>
                      {cells[column]}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <small class="soft">{t("report.about")}</small>
    </div>
  );
}
