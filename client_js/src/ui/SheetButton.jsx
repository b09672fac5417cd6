/** @import { Reply } from "../client/api.js" */
import { ActionButton } from "./actions.jsx";
import { download } from "./download.js";
import { t } from "./text/translate.js";

/**
 * Saves a route's workbook, in the page's language. A plain link can't say who is asking.
 * @param {{name: string, load: (query: {format: "xlsx", lang: string}) => Promise<Reply<unknown>>}}
 *   props `name` is the file's, without its ending.
 */
export function SheetButton({ name, load }) {
  async function save() {
    const { answer, refusal } = await load({ format: "xlsx", lang: document.documentElement.lang });
    return refusal ?? download(/** @type {Blob} */ (answer), `${name}.xlsx`);
  }
  return <ActionButton label={t("sheet.download")} action={save} />;
}
