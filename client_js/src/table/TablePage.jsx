import { Page } from "../frame/Page.jsx";
import { MissingPage } from "../joining/MissingPage.jsx";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { OpenTable } from "./OpenTable.jsx";
import { useTable } from "./visit/use_table.js";

/** @param {{code: string}} props */
export function TablePage({ code }) {
  const visit = useTable(code);
  const { table, scene, status, refusal } = visit;
  if (status === "missing") return <MissingPage />;
  if (table && scene) return <OpenTable visit={{ ...visit, table, scene }} />;
  return (
    <Page>
      <h1 class="spoken">{t("app.name")}</h1>
      <p class="card narrow" role="status">
        {refusal ? refusalText(refusal) : t(`link.${status === "live" ? "connecting" : status}`)}
      </p>
    </Page>
  );
}
