import { ConnectingPage } from "../../parts/frame/ConnectingPage.jsx";
import { MissingPage } from "../../parts/frame/MissingPage.jsx";
import { useTable } from "../../parts/table/use_table.js";
import { t } from "../../ui/text/translate.js";
import { OpenTable } from "./OpenTable.jsx";

/** @param {{code: string}} props */
export function TablePage({ code }) {
  const visit = useTable(code);
  const { table, view, status, refusal } = visit;
  if (status === "missing") return <MissingPage />;
  if (table && view) return <OpenTable visit={{ ...visit, table, view }} />;
  return <ConnectingPage status={status} refusal={refusal} text={t("link.connecting")} />;
}
