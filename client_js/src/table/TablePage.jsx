import { ConnectingPage } from "../frame/ConnectingPage.jsx";
import { MissingPage } from "../joining/MissingPage.jsx";
import { t } from "../text/translate.js";
import { OpenTable } from "./OpenTable.jsx";
import { useTable } from "./visit/use_table.js";

/** @param {{code: string}} props */
export function TablePage({ code }) {
  const visit = useTable(code);
  const { table, scene, status, refusal } = visit;
  if (status === "missing") return <MissingPage />;
  if (table && scene) return <OpenTable visit={{ ...visit, table, scene }} />;
  return <ConnectingPage status={status} refusal={refusal} text={t("link.connecting")} />;
}
