/** @import { Table, Update } from "../../../client/protocol.js" */
/** @import { Frame } from "./Replay.jsx" */
import { useMemo } from "preact/hooks";
import { wholeHistory } from "../../../client/api.js";
import { MissingPage } from "../../../parts/frame/MissingPage.jsx";
import { Page } from "../../../parts/frame/Page.jsx";
import { viewsOf } from "../../../parts/table/views.js";
import { Link } from "../../../ui/Link.jsx";
import { RetryPrompt } from "../../../ui/RetryPrompt.jsx";
import { tableTitle } from "../../../ui/text/names.js";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";
import { useLoaded } from "../../../ui/use_api.js";
import { Replay } from "./Replay.jsx";

const SHOWN_EVENTS = ["started", "rolled", "closed"];

/** @param {{code: string}} props */
export function ReplayPage({ code }) {
  const load = () => wholeHistory("GET /api/tables/{code}/history", code);
  const { answer, refusal, retry } = useLoaded(code, load);
  const frames = useMemo(() => framesOf(answer ?? []), [answer]);
  const table = frames.at(-1)?.table;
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

/** @param {Update[]} updates */
function framesOf(updates) {
  /** @type {Frame[]} */
  const frames = [];
  let table = /** @type {Table} */ ({});
  for (const { seq, events, changes } of updates) {
    const before = table;
    table = { ...table, ...changes };
    if (!changes.stopped && !events.some(({ type }) => SHOWN_EVENTS.includes(type))) continue;
    const closed = events.find((event) => event.type === "closed")?.tiles;
    if (closed && frames.length) frames[frames.length - 1].picked = closed;
    for (const view of viewsOf(before, table, events)) {
      if (view.ended || !view.passing) frames.push({ ...view, seq, picked: [] });
    }
  }
  return frames;
}
