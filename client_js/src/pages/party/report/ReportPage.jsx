/** @import { Refusal, Report } from "../../../client/protocol.js" */

import { api } from "../../../client/api.js";
import { spacedCode } from "../../../client/codes.js";
import { MissingPage } from "../../../parts/frame/MissingPage.jsx";
import { Page } from "../../../parts/frame/Page.jsx";
import { Awaited } from "../../../ui/Awaited.jsx";
import { Button } from "../../../ui/Button.jsx";
import { Link } from "../../../ui/Link.jsx";
import { SheetButton } from "../../../ui/SheetButton.jsx";
import { dateAndTime, t } from "../../../ui/text/translate.js";
import { useAnswer } from "../../../ui/use_answer.js";
import { NotHost } from "../host/NotHost.jsx";
import { HardTotals } from "./HardTotals.jsx";
import { PlayerFigures } from "./PlayerFigures.jsx";
import "./ReportPage.css";

/**
 * Which rounds a report covers, if not all.
 * @param {Report} report
 */
function extent({ rounds, rounds_ended }) {
  if (rounds_ended === 0) return t("report.no_round");
  return rounds_ended < rounds && t("report.rounds", { ended: rounds_ended, planned: rounds });
}

/** @param {{code: string}} props */
export function ReportPage({ code }) {
  const route = `api/parties/${code}/report`;
  /** @type {{answer?: Report, refusal?: Refusal, retry: () => void}} */
  const { answer: report, refusal, retry } = useAnswer(route);
  if (refusal?.code === "not_found") return <MissingPage />;
  if (refusal?.code === "not_allowed") return <NotHost code={code} why={t("host.not.why")} />;
  return (
    <Page tab={t("parties.report")}>
      <div class="report stack">
        <div>
          <h1>
            {t("parties.report")}
            {report && (
              <>
                {" "}
                · <bdi>{report.title}</bdi>
              </>
            )}
          </h1>
          {report && (
            <p class="soft">
              {[
                dateAndTime(report.made_at),
                t("parties.size", { count: report.players.length }),
                spacedCode(code),
              ].join(" · ")}
            </p>
          )}
          {report && <p>{extent(report)}</p>}
        </div>
        <Awaited answer={report} refusal={refusal} onRetry={retry} />
        {report && (
          <>
            <div class="button-row">
              <Button label={t("report.print")} look="primary" onClick={() => print()} />
              <SheetButton
                load={(query) => api("GET /api/parties/{code}/report", { code, query })}
                name={`shutbox-${code}`}
              />
              <Link to={`p/${code}/host`} class="button">
                {t("host.heading")}
              </Link>
            </div>
            <HardTotals totals={report.totals} />
            <PlayerFigures players={report.players} />
          </>
        )}
      </div>
    </Page>
  );
}
