import { Page } from "../../../parts/frame/Page.jsx";
import { Link } from "../../../ui/Link.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{code: string, why: string}} props */
export function NotHost({ code, why }) {
  return (
    <Page>
      <div class="card narrow">
        <h1>{t("host.not")}</h1>
        <p class="soft">{why}</p>
        <Link to={`p/${code}`} class="button primary">
          {t("host.to_party")}
        </Link>
        <Link to={`p/${code}/screen`} class="button">
          {t("host.screen")}
        </Link>
      </div>
    </Page>
  );
}
