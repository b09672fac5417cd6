/** @import { Records } from "../../client/game/tally.js" */

import { sum } from "../../client/game/sum.js";
import { Facts } from "../../ui/Facts.jsx";
import { number, t } from "../../ui/text/translate.js";
import { bestMatch } from "./RecordsCard.jsx";
import "./Trophies.css";

/**
 * Three figures as tiles. Bests don't compare across rules, so it is that of the last ones played.
 * @param {{all: Records[]}} props
 */
export function Trophies({ all }) {
  const figures = [
    [t("trophies.matches"), number(sum(all.map(({ matches }) => matches)))],
    [t("trophies.shuts"), number(sum(all.map(({ shuts }) => shuts)))],
    [t("records.best_match"), bestMatch(all[0])],
  ];
  return <Facts class="trophies" rows={figures} />;
}
