/** @import { Report } from "../../protocol.js" */
import { spacedCode } from "../../codes.js";
import { request, signedBy } from "../../connection/http.js";
import { Page } from "../../frame/Page.jsx";
import { MissingPage } from "../../joining/MissingPage.jsx";
import { ownSecret } from "../../storage/identity.js";
import { dateAndTime, t } from "../../text/translate.js";
import { Awaited } from "../../ui/Awaited.jsx";
import { CsvButton } from "../../ui/CsvButton.jsx";
import { Link } from "../../ui/Link.jsx";
import { useAnswer } from "../../ui/use_answer.js";
import { NotHost } from "../controls/NotHost.jsx";
import { HardTotals } from "./HardTotals.jsx";
import { PlayerFigures } from "./PlayerFigures.jsx";
import "./ReportPage.css";

/** @type {(url: string) => Promise<import("../../connection/http.js").Reply<Report>>} */
const askAsHost = (url) => request(url, { headers: signedBy(ownSecret()) });

/** @param {{code: string}} props */
export function ReportPage({ code }) {
  const route = `api/parties/${code}/report`;
  const { answer: report, refusal, retry } = useAnswer(route, askAsHost);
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
        </div>
        <Awaited answer={report} refusal={refusal} onRetry={retry} />
        {report && (
          <>
            <div class="button-row">
              <button type="button" class="button primary" onClick={() => print()}>
                {t("report.print")}
              </button>
              <CsvButton label={t("report.csv")} route={route} name={`shutbox-${code}`} />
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
