import { useState } from "preact/hooks";
import { request } from "../client/connection/http.js";
import { root } from "../client/site.js";
import { Button } from "./Button.jsx";
import { download } from "./download.js";
import { Problem } from "./Problem.jsx";
import { refusalText } from "./text/refusals.js";
import { t } from "./text/translate.js";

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
      <Button label={t("sheet.download")} onClick={save} />
      <Problem text={problem} />
    </>
  );
}
