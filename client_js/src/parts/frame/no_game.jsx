// The pages that stand in for a game that has not answered yet, or does not exist.
/** @import { ConnectionState } from "../../client/connection/room_connection.js" */
import { useLayoutEffect } from "preact/hooks";
import { pathOfCode, placeAt } from "../../client/links.js";
import { LinkButton } from "../../ui/Button.jsx";
import { useApi } from "../../ui/loading.jsx";
import { currentPath, go } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { JoinForm } from "./JoinForm.jsx";
import { CardPage, Page } from "./Page.jsx";

const HEADINGS = /** @type {const} */ ({
  table: "missing.heading",
  party: "party.missing",
  challenge: "go.missing",
});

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

/** A code at the wrong kind of address, such as a party's at a table's, leads on to its page. */
export function MissingPage() {
  const { page, name } = placeAt(currentPath());
  const sought = page.includes("party") ? "party" : page === "challenge" ? page : "table";
  const { answer, refusal } = useApi("GET /api/codes/{code}", name ? { code: name } : null);
  const elsewhere = answer && answer.kind !== sought && pathOfCode(name, answer);
  useLayoutEffect(() => void (elsewhere && go(elsewhere, { replace: true })), [elsewhere]);
  if (elsewhere || (name && !answer && !refusal)) return <Page>{null}</Page>;
  const heading = page === "missing" ? "missing.page" : HEADINGS[sought];
  const why = page === "missing" ? "missing.page.why" : "missing.why";
  return (
    <CardPage heading={t(heading)} why={t(why)}>
      <JoinForm />
      <LinkButton to="" label={t("missing.home")} look="primary" />
    </CardPage>
  );
}
