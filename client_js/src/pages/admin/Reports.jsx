/** @import { Flagged } from "../../client/protocol.js" */
import { ActionButton } from "../../ui/actions.jsx";
import { Card } from "../../ui/cards.jsx";
import { Awaited } from "../../ui/loading.jsx";
import { dayAndTime, number, t } from "../../ui/text/translate.js";
import { useAnswer, useDeed } from "./asking.jsx";
import { ItemCards } from "./ItemCards.jsx";
import "./Reports.css";

const REPORTS_EVERY_MS = 30000;

/** @typedef {ReturnType<typeof useReports>} Waiting */

export const useReports = () => useAnswer("GET /api/admin/reports", {}, REPORTS_EVERY_MS);

/** @param {Waiting} props */
export const ReportsLabel = ({ answer: list }) => (
  <span>
    {t("admin.tab.reports")}{" "}
    {list?.waiting ? <b class="reports-count">{number(list.waiting)}</b> : null}
  </span>
);

/** @param {{report: Flagged, most: number}} props */
function Report({ report, most }) {
  const { id, items, words, is_changed, count, last_at } = report;
  const [{ kind, id: target }] = items;
  const deed = useDeed();
  const dismiss = async () => (await deed("DELETE /api/admin/reports/{id}", { id })).refusal;
  return (
    <article class="card reported">
      <h2>{t(`flag.${kind === "person" ? "name" : kind === "lobby" ? kind : "title"}`)}</h2>
      {words && (
        <blockquote translate={false}>
          <bdi>{words}</bdi>
        </blockquote>
      )}
      <p class="soft">
        {t(count < most ? "flagged.count" : "flagged.many", { count })} · {dayAndTime(last_at)}
      </p>
      {is_changed && <p>{t(words ? "flagged.changed" : "flagged.lost")}</p>}
      <ItemCards items={items} reported={kind === "person" ? target : undefined} />
      <ActionButton label={t("flagged.dismiss")} action={dismiss} />
    </article>
  );
}

/** @param {Waiting} loaded */
export function Reports(loaded) {
  const awaited = (
    <div class="card">
      <Awaited {...loaded} />
    </div>
  );
  if (!loaded.answer) return awaited;
  const { reports, waiting, most_counted } = loaded.answer;
  if (!waiting && !loaded.refusal) {
    return (
      <Card heading={t("flagged.none")}>
        <p class="soft">{t("flagged.how")}</p>
      </Card>
    );
  }
  return (
    <>
      {loaded.refusal && awaited}
      {reports.map((report) => (
        <Report key={report.id} report={report} most={most_counted} />
      ))}
      {waiting > reports.length && (
        <p class="soft">{t("flagged.more", { more: number(waiting - reports.length) })}</p>
      )}
    </>
  );
}
