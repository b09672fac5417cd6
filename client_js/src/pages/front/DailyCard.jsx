/** @import { Me } from "../../client/protocol.js" */
import { today } from "../../client/dates.js";
import { goAt } from "../../parts/person/use_me.js";
import { Whose } from "../../parts/person/Whose.jsx";
import { Link } from "../../ui/Link.jsx";
import { Picture } from "../../ui/PictureButton.jsx";
import { number, t } from "../../ui/text/translate.js";
import "./DailyCard.css";

/** @param {{me?: Me}} props */
export function DailyCard({ me }) {
  const { state, shuts } = goAt(me, today());
  const days = me?.streak ?? 0;
  return (
    <Link to="daily" class="picture-button daily-card">
      <Picture of="daily" />
      <span class="daily-words">
        {t("front.daily")}
        <small>
          <Whose />
          {t(`front.daily.${state}`, { shuts })}
        </small>
      </span>
      {days > 0 && (
        <span class="daily-flame" role="img" aria-label={t("front.streak", { count: days })}>
          <Picture of="streak" />
          {number(days)}
        </span>
      )}
    </Link>
  );
}
