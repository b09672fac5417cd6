/** @import { ReportRow } from "../../../client/protocol.js" */
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { tieBreakText } from "../../../parts/party/ties.js";
import { number, t } from "../../../ui/text/translate.js";
import { figuresOf, NONE, remarksOn } from "./figures.js";

const COLUMNS = /** @type {const} */ ([
  "total",
  "scores",
  "average",
  "shuts",
  "accuracy",
  "thinking",
  "wrong_tries",
]);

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
              const cells = figuresOf(row);
              const remarks = remarksOn(row);
              return (
                <tr key={row.player}>
                  <td>{row.place === null ? NONE : number(row.place)}</td>
                  <th scope="row">
                    <PartyName player={row} />
                    {remarks.length > 0 && <small class="soft">{remarks.join(" ")}</small>}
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
      <small class="soft">
        {tieBreakText(players.filter(({ place }) => place !== null))}{" "}
        {players.some(({ own_rounds, scores }) => own_rounds < scores.length) &&
          t("report.brackets")}{" "}
        {t("report.about")}
      </small>
    </div>
  );
}
