import { t } from "../../ui/text/translate.js";
import { CardPage } from "../frame/Page.jsx";
import { PlayingAs } from "../person/PlayingAs.jsx";

/**
 * For a link that is still in the address, so that whoever is chosen next takes it up.
 * @param {{why: string}} props
 */
export const NotYourLinkPage = ({ why }) => (
  <CardPage heading={t("key.not_yours")} why={why}>
    <PlayingAs />
  </CardPage>
);
