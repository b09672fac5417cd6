/** @import { Belongings } from "./belongings.js" */
import { streak } from "../../client/storage/daily.js";
import { Link } from "../../ui/Link.jsx";
import { t } from "../../ui/text/translate.js";
import { FocusedHeading } from "./FocusedHeading.jsx";
import { PlayerCard } from "./PlayerCard.jsx";

/** @param {{belongings: Belongings, lasts: boolean}} props */
export function Arrived({ belongings, lasts }) {
  return (
    <div class="me-page alone card">
      <FocusedHeading text={t("me.arrived")} />
      <PlayerCard caption={t("me.here")} belongings={belongings} streak={streak()} />
      {!lasts && <p class="notice">{t("me.arrived.for_now")}</p>}
      <Link to="" class="button primary large">
        {t("me.arrived.play")}
      </Link>
    </div>
  );
}
