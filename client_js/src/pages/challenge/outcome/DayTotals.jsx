/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { Standing } from "./standing.js" */

import { Awaited } from "../../../ui/Awaited.jsx";
import { Card } from "../../../ui/Card.jsx";
import { number, t } from "../../../ui/text/translate.js";
import "./DayTotals.css";

/** @param {{least: number, most: number}} band */
function range({ least, most }) {
  if (least === most) return number(least);
  return most === Infinity ? `${number(least)}+` : `${number(least)}–${number(most)}`;
}

/** @param {{bands: Standing["bands"]}} props */
function Bars({ bands }) {
  const tallest = Math.max(...bands.map(({ players }) => players));
  return (
    <ol class="daily-bars">
      {bands.map((band) => (
        <li key={band.least} data-own={band.isOwn || undefined}>
          <span class="spoken">
            {t("daily.total", { total: range(band) })}: {t("party.size", { count: band.players })}
          </span>
          {band.isOwn && <mark>{t("daily.you")}</mark>}
          <b aria-hidden="true">{band.players > 0 && number(band.players)}</b>
          <i style={{ "--share": band.players / tallest }} />
          <small aria-hidden="true">{range(band)}</small>
        </li>
      ))}
    </ol>
  );
}

/** @param {{among?: Standing, refusal?: Refusal, onRetry: () => void}} props */
export function DayTotals({ among, refusal, onRetry }) {
  return (
    <Card heading={t("daily.totals")}>
      <Awaited answer={among} refusal={refusal} onRetry={onRetry} />
      {among?.size === 1 && <p>{t("daily.first")}</p>}
      {among && among.size > 1 && (
        <>
          <Bars bands={among.bands} />
          <p class="soft">
            {t("daily.low_is_good")} {among.level > 0 && t("daily.level", { count: among.level })}
          </p>
        </>
      )}
    </Card>
  );
}
