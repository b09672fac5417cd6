/** @import { Report } from "../../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../../client/api.js";
import { spacedCode } from "../../../client/codes.js";
import { MAIN_LOBBY } from "../../../client/links.js";
import { MissingPage } from "../../../parts/frame/no_game.jsx";
import { CardPage, Page } from "../../../parts/frame/Page.jsx";
import { PartyName } from "../../../parts/party/PartyName.jsx";
import { progressPath } from "../../../parts/report/progress_links.js";
import { ReportButtons } from "../../../parts/report/ReportButtons.jsx";
import { NONE } from "../../../parts/report/right_first.js";
import { LinkButton } from "../../../ui/Button.jsx";
import { Card, ColumnHeads } from "../../../ui/cards.jsx";
import { Switch } from "../../../ui/forms.jsx";
import { Awaited, useApi } from "../../../ui/loading.jsx";
import { dateAndTime, number, t } from "../../../ui/text/translate.js";
import { NotHost } from "../host/NotHost.jsx";
import { tieBreakText } from "../results_text.js";
import { COLUMNS, remarksOn } from "./figures.js";
import "./ReportPage.css";

const COLUMN_NAMES = /** @type {(keyof typeof COLUMNS)[]} */ (Object.keys(COLUMNS));
const HEADINGS = /** @type {const} */ (["place", "name", ...COLUMN_NAMES]);

/** @param {{code: string}} props */
export function ReportPage({ code }) {
  const { answer: report, refusal, retry } = useApi("GET /api/parties/{code}/report", { code });
  const { lastingPath, labels } = useOwnersView(report);
  // This page often follows a party on the projector, so the labels wait to be asked for.
  const [showsLabels, setShowsLabels] = useState(false);
  if (refusal?.reason === "pupils") {
    return (
      <CardPage heading={t("parties.report")} why={t("report.pupils")}>
        <LinkButton to={`p/${code}`} label={t("host.to_party")} look="primary" />
      </CardPage>
    );
  }
  if (refusal?.code === "not_found") return <MissingPage />;
  if (refusal?.code === "not_allowed") return <NotHost code={code} />;
  return (
    <Page tab={t("parties.report")}>
      <div class="report party-report stack">
        {report ? <Heading report={report} /> : <h1>{t("parties.report")}</h1>}
        <Awaited answer={report} refusal={refusal} retry={retry} />
        {report && (
          <>
            <ReportButtons
              load={(query) => api("GET /api/parties/{code}/report", { code, query })}
              name={`shutbox-${code}`}
            >
              <LinkButton to={`p/${code}/host`} label={t("host.heading")} />
              {lastingPath && <LinkButton to={lastingPath} label={t("report.lasting")} />}
              {labels.size > 0 && (
                <Switch label={t("report.labels")} value={showsLabels} onChange={setShowsLabels} />
              )}
            </ReportButtons>
            <HardTotals report={report} />
            <Players report={report} labels={showsLabels ? labels : undefined} />
          </>
        )}
      </div>
    </Page>
  );
}

/**
 * What only an owner of the party's lobby has: its lasting report, and the labels by player.
 * @param {Report} [report]
 */
function useOwnersView(report) {
  const state = useApi("GET /api/parties/{code}", report ? { code: report.code } : null).answer;
  const name = state?.party.lobby;
  const lobby = name && name !== MAIN_LOBBY ? { name } : null;
  const sign = useApi("GET /api/lobbies/{name}/door", lobby).answer;
  const owned = sign?.standing === "owner" ? lobby : null;
  const lessons = useApi("GET /api/lobbies/{name}/lessons", owned).answer?.lessons;
  const members = useApi("GET /api/lobbies/{name}/members", owned).answer?.members ?? [];
  const lesson = lessons?.find(({ code }) => code === report?.code)?.code;
  const labelled = members.filter(({ label }) => label);
  return {
    lastingPath: owned && lesson && progressPath(owned.name, { lesson }),
    labels: new Map(labelled.map(({ player, label }) => [player, label])),
  };
}

/** @param {{report: Report}} props */
function Heading({ report: { code, title, made_at, players, rounds, rounds_ended: ended } }) {
  const size = t("parties.size", { count: players.length });
  return (
    <div>
      <h1>
        {t("parties.report")} · <bdi>{title}</bdi>
      </h1>
      <p class="soft">{`${dateAndTime(made_at)} · ${size} · ${spacedCode(code)}`}</p>
      {ended < rounds && (
        <p>{ended ? t("report.rounds", { ended, planned: rounds }) : t("report.no_round")}</p>
      )}
    </div>
  );
}

/** @param {{report: Report}} props */
function HardTotals({ report: { totals } }) {
  const labels = [t("report.roll"), t("report.asked"), t("report.wrong_tries")];
  return (
    <Card heading={t("report.totals")}>
      {totals.length ? (
        <table class="report-totals">
          <ColumnHeads labels={labels} wide={2} />
          <tbody>
            {totals.map(({ total, asked, wrong_tries }) => (
              <tr key={total}>
                <th scope="row">{number(total)}</th>
                <td>{number(asked)}</td>
                <td>{number(wrong_tries)}</td>
                <td>
                  <i style={{ width: `${(100 * wrong_tries) / totals[0].wrong_tries}%` }} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="soft">{t("report.totals.none")}</p>
      )}
    </Card>
  );
}

/** @param {{report: Report, labels?: Map<string, string>}} props */
function Players({ report, labels }) {
  const { players } = report;
  const hasBrackets = players.some(({ own_rounds, scores }) => own_rounds < scores.length);
  return (
    <div class="card">
      <h2>{t("parties.size", { count: players.length })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it. */}
      <section class="report-players" tabIndex={0} aria-label={t("parties.players")}>
        <table>
          <ColumnHeads labels={HEADINGS.map((column) => t(`report.${column}`))} />
          <tbody>
            {players.map((row) => (
              <tr key={row.player}>
                <td>{row.place === null ? NONE : number(row.place)}</td>
                <th scope="row">
                  <PartyName
                    player={{ name: labels?.get(row.player) ?? row.name, picture: row.picture }}
                  />
                  <small class="soft">{remarksOn(row, labels).join(" ")}</small>
                </th>
                {COLUMN_NAMES.map((column) => (
                  <td key={column} data-heading={t(`report.${column}`)}>
                    {COLUMNS[column](row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <small class="soft">
        {tieBreakText(report)} {hasBrackets && t("report.brackets")} {t("report.right_first.about")}{" "}
        {t("report.about")}
      </small>
    </div>
  );
}
