/** @import { Flagged } from "../../client/protocol.js" */
import { useState } from "preact/hooks";
import { api } from "../../client/api.js";
import { ActionButton } from "../../ui/actions.jsx";
import { Card } from "../../ui/cards.jsx";
import { usePolled } from "../../ui/loading.jsx";
import { dayAndTime, number, t } from "../../ui/text/translate.js";
import { ItemCards } from "./ItemCards.jsx";
import "./Reports.css";

const REPORTS_EVERY_MS = 30000;

/** @typedef {ReturnType<typeof useReports>} Waiting */

/** @param {string} tab Another may have removed what was reported, so a new one loads them again. */
export function useReports(tab) {
  const [changes, setChanges] = useState(0);
  const load = () => api("GET /api/admin/reports", {});
  const list = usePolled("reports", load, {
    version: [tab, changes],
    pause: () => REPORTS_EVERY_MS,
  });
  return { list, onChange: () => setChanges((count) => count + 1) };
}

/** @param {Waiting} props */
export const ReportsLabel = ({ list }) => (
  <span>
    {t("admin.tab.reports")}{" "}
    {list?.waiting ? <b class="reports-count">{number(list.waiting)}</b> : null}
  </span>
);

/** @param {{report: Flagged, most: number, onChange: () => void}} props */
function Report({ report, most, onChange }) {
  const { id, items, words, is_changed, count, last_at } = report;
  const [{ kind }] = items;

  async function dismiss() {
    const { refusal } = await api("DELETE /api/admin/reports/{id}", { id });
    return refusal ?? onChange();
  }

  return (
    <article class="card reported">
      <h2>{t(`flag.${kind === "person" ? "name" : kind === "lobby" ? kind : "title"}`)}</h2>
      {words && (
        <blockquote dir="auto" translate={false}>
          {words}
        </blockquote>
      )}
      <p class="soft">
        {t(count < most ? "flagged.count" : "flagged.many", { count })} · {dayAndTime(last_at)}
      </p>
      {is_changed && <p>{t(words ? "flagged.changed" : "flagged.lost")}</p>}
      <ItemCards items={items} onChange={onChange} />
      <ActionButton emoji="✅" label={t("flagged.dismiss")} action={dismiss} />
    </article>
  );
}

/** @param {Waiting} props */
export function Reports({ list, onChange }) {
  if (!list) return <p class="card soft">{t("connection.loading")}</p>;
  const { reports, waiting, most_counted } = list;
  if (!waiting) {
    return (
      <Card heading={t("flagged.none")}>
        <p class="soft">{t("flagged.how")}</p>
      </Card>
    );
  }
  return (
    <>
      {reports.map((report) => (
        <Report key={report.id} report={report} most={most_counted} onChange={onChange} />
      ))}
      {waiting > reports.length && (
        <p class="soft">{t("flagged.more", { more: number(waiting - reports.length) })}</p>
      )}
    </>
  );
}
