/** @import { ConnectionState } from "../../client/connection/room_connection.js" */
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { Page } from "./Page.jsx";

/**
 * Shown until a table or a party first answers. `text` is what it says while all is well.
 * @param {ConnectionState & {text?: string}} props
 */
export function ConnectingPage({ status, refusal, text = t("connection.loading") }) {
  const waiting = status === "reconnecting" ? t("connection.reconnecting") : text;
  return (
    <Page>
      <h1 class="spoken">{t("app.name")}</h1>
      <p class="card narrow" role="status">
        {refusal ? refusalText(refusal) : waiting}
      </p>
    </Page>
  );
}
