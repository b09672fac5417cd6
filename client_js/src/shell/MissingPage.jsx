import { JoinForm } from "../front/JoinForm.jsx";
import { t } from "../text/translate.js";
import { Link } from "./Link.jsx";
import { Page } from "./Page.jsx";

export function MissingPage() {
  return (
    <Page>
      <div class="card narrow">
        <h1>{t("missing.heading")}</h1>
        <p class="soft">{t("missing.why")}</p>
        <JoinForm />
        <Link to="" class="button primary">
          {t("missing.home")}
        </Link>
      </div>
    </Page>
  );
}
