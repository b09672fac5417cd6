// What someone who may not host is told.
import { site } from "../../client/site.js";
import { LinkButton } from "../../ui/Button.jsx";
import { isolated } from "../../ui/text/names.js";
import { t } from "../../ui/text/translate.js";
import { CardPage } from "../frame/Page.jsx";

export const WhoHosts = () => (
  <p>
    {t("hosting.who")}{" "}
    {site.contact ? t("hosting.ask", { contact: isolated(site.contact) }) : t("hosting.ask_admin")}
  </p>
);

/**
 * Takes the place of a form whose address they have come to.
 * @param {{heading: string}} props
 */
export const NotAHostPage = ({ heading }) => (
  <CardPage heading={heading}>
    <WhoHosts />
    <LinkButton to="" label={t("result.to_front")} />
  </CardPage>
);
