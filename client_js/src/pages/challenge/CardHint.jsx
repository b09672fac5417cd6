import { CardPicture } from "../../parts/person/CardPicture.jsx";
import { t } from "../../ui/text/translate.js";
import "./CardHint.css";

/** For a child who has opened a link to homework on a device that doesn't know them yet. */
export const CardHint = () => (
  <div class="notice card-hint">
    <CardPicture />
    <p>{t("go.card")}</p>
  </div>
);
