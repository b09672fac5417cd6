import { Page } from "../../parts/frame/Page.jsx";
import { t } from "../../ui/text/translate.js";

/** @param {{text?: string}} props */
export function Opening({ text = t("daily.opening") }) {
  return (
    <Page title={t("daily.title")}>
      <p class="card narrow" role="status">
        {text}
      </p>
    </Page>
  );
}
