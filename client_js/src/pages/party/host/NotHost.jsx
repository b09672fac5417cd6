import { Page } from "../../../parts/frame/Page.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{code: string, isSpent?: boolean}} props `isSpent` is for a used or old invitation. */
export function NotHost({ code, isSpent }) {
  return (
    <Page>
      <div class="card narrow">
        <h1>{t("host.not")}</h1>
        <p class="soft">{t(isSpent ? "host.link_expired" : "host.not.why")}</p>
        <LinkButton to={`p/${code}`} label={t("host.to_party")} look="primary" />
        <LinkButton to={`p/${code}/screen`} label={t("host.screen")} />
      </div>
    </Page>
  );
}
