/** @import { Reply } from "../client/api.js" */
import { Button } from "./Button.jsx";
import { download } from "./download.js";
import { Problem } from "./forms.jsx";
import { t } from "./text/translate.js";
import { useAction } from "./use_action.js";

/**
 * Saves a route's workbook, in the page's language. A plain link can't say who is asking.
 * @param {{name: string, load: (query: {format: "xlsx", lang: string}) => Promise<Reply<unknown>>}}
 *   props `name` is the file's, without its ending.
 */
export function SheetButton({ name, load }) {
  const { run, problem } = useAction(async () => {
    const { answer, refusal } = await load({ format: "xlsx", lang: document.documentElement.lang });
    return refusal ?? download(/** @type {Blob} */ (answer), `${name}.xlsx`);
  });
  return (
    <>
      <Button label={t("sheet.download")} onClick={run} />
      <Problem text={problem} />
    </>
  );
}
