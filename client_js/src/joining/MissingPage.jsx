import { Page } from "../frame/Page.jsx";
import { t } from "../text/translate.js";
import { Link } from "../ui/Link.jsx";
import { JoinForm } from "./JoinForm.jsx";

/** @param {{anyPage?: boolean}} props `anyPage` is for an address that isn't even a table's. */
export function MissingPage({ anyPage }) {
  return (
    <Page>
      <div class="card narrow">
        <h1>{t(anyPage ? "missing.page" : "missing.heading")}</h1>
        <p class="soft">{t(anyPage ? "missing.page.why" : "missing.why")}</p>
        <JoinForm />
        <Link to="" class="button primary">
          {t("missing.home")}
        </Link>
      </div>
    </Page>
  );
}
