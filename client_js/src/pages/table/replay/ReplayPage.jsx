import { useMemo } from "preact/hooks";
import { wholeHistory } from "../../../client/connection/http.js";
import { MissingPage } from "../../../parts/frame/MissingPage.jsx";
import { Page } from "../../../parts/frame/Page.jsx";
import { Link } from "../../../ui/Link.jsx";
import { RetryPrompt } from "../../../ui/RetryPrompt.jsx";
import { tableTitle } from "../../../ui/text/names.js";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";
import { useAnswer } from "../../../ui/use_answer.js";
import { framesOf } from "./frames.js";
import { Replay } from "./Replay.jsx";

/** @param {{code: string}} props */
export function ReplayPage({ code }) {
  const { answer, refusal, retry } = useAnswer(`api/tables/${code}/history`, wholeHistory);
  const frames = useMemo(() => framesOf(answer ?? []), [answer]);
  const table = frames[frames.length - 1]?.view.table;
  if (refusal?.code === "not_found") return <MissingPage />;
  if (table?.phase === "finished" && table.salt !== null) {
    return (
      <Page title={t("replay.title", { title: tableTitle(table) })} rules={table.rules}>
        <Replay code={code} frames={frames} />
      </Page>
    );
  }
  return (
    <Page title={t("replay.heading")}>
      <div class="card narrow">
        {refusal ? (
          <RetryPrompt text={refusalText(refusal)} onRetry={retry} />
        ) : (
          <p role="status">
            {t(table?.stopped ? "stopped.unplayed" : answer ? "replay.too_early" : "link.loading")}
          </p>
        )}
        {answer && (
          <Link to={`t/${code}`} class="button primary">
            {t("replay.table")}
          </Link>
        )}
      </div>
    </Page>
  );
}
