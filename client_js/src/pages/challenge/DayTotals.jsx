/** @import { Band, DayStanding } from "../../client/protocol.js" */
import { number, t } from "../../ui/text/translate.js";
import "./DayTotals.css";

/** @param {Band} band */
function range({ least, most }) {
  if (least === most) return number(least);
  return most === null ? `${number(least)}+` : `${number(least)}–${number(most)}`;
}

/**
 * Everyone's totals as a bar chart, with this player's marked.
 * @param {{standing: DayStanding}} props
 */
export function DayTotals({ standing: { size, level, bands } }) {
  if (size === 1) return <p>{t("daily.first")}</p>;
  const tallest = Math.max(...bands.map(({ players }) => players));
  return (
    <>
      <ol class="daily-bars">
        {bands.map((band) => (
          <li key={band.least} data-own={band.is_own || undefined}>
            <span class="spoken">
              {t("daily.total", { total: range(band) })}: {t("party.size", { count: band.players })}
            </span>
            {band.is_own && <mark>{t("daily.you")}</mark>}
            <b aria-hidden="true">{band.players > 0 && number(band.players)}</b>
            <i style={{ "--share": band.players / tallest }} />
            <small aria-hidden="true">{range(band)}</small>
          </li>
        ))}
      </ol>
      <p class="soft">
        {t("daily.low_is_good")} {level > 0 && t("daily.level", { count: level })}
      </p>
    </>
  );
}
