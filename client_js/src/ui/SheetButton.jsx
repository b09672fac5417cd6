import { useState } from "preact/hooks";
import { request } from "../connection/http.js";
import { root } from "../site.js";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";
import { download } from "./download.js";
import { Problem } from "./Problem.jsx";

/**
 * Saves a route's workbook, in the page's language. A plain link can't say who is asking.
 * @param {{route: string, name: string}} props `name` is the file's, without its ending.
 */
export function SheetButton({ route, name }) {
  const [problem, setProblem] = useState("");

  async function save() {
    const url = new URL(root + route);
    url.searchParams.set("format", "xlsx");
    url.searchParams.set("lang", document.documentElement.lang);
    const { answer, refusal } = await request(url.href, {}, "blob");
    setProblem(refusal ? refusalText(refusal) : "");
    if (!refusal) download(answer, `${name}.xlsx`);
  }

  return (
    <>
      <button type="button" class="button" onClick={save}>
        {t("sheet.download")}
      </button>
      <Problem text={problem} />
    </>
  );
}
