import { CardPage } from "../../../parts/frame/Page.jsx";
import { LinkButton } from "../../../ui/Button.jsx";
import { t } from "../../../ui/text/translate.js";

/** @param {{code: string, isSpent?: boolean}} props `isSpent` is for a used or old invitation. */
export function NotHost({ code, isSpent }) {
  return (
    <CardPage heading={t("host.not")} why={t(isSpent ? "host.link_expired" : "host.not.why")}>
      <LinkButton to={`p/${code}`} label={t("host.to_party")} look="primary" />
      <LinkButton to={`p/${code}/screen`} label={t("host.screen")} />
    </CardPage>
  );
}
