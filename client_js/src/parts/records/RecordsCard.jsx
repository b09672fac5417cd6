/** @import { Records } from "../../client/protocol.js" */
import { showsPoints, startingTiles } from "../../client/game/rules.js";
import { rulesSummary } from "../../ui/text/house_rules.js";
import { decimal, number, percent, t } from "../../ui/text/translate.js";
import { useOdds } from "../box/coach/use_odds.js";
import { Figures, Plot } from "../review/charts.jsx";

/** @param {Records} records */
function bestMatch({ rules: { goal }, best_match }) {
  if (best_match === null) return "–";
  if (goal === "first_shut") return t("rules.rounds.value", { count: best_match });
  return goal === "most_shuts" ? t("records.shuts", { count: best_match }) : number(best_match);
}

/** @param {{records: Records}} props */
export function RecordsCard({ records }) {
  const { rules, matches, turns, points, shuts, recent } = records;
  const forPoints = showsPoints(rules);
  const odds = useOdds(rules, { open: startingTiles(rules), dice: null }).answer;
  const par = forPoints ? odds?.expected_score : odds?.shut_chance;
  const format = forPoints ? decimal : percent;
  const measure = t(forPoints ? "records.average" : "records.shut_rate");
  const figures = [
    { name: t("records.best_match"), value: bestMatch(records) },
    ...(forPoints ? [{ name: t("records.best_round"), value: number(records.best_round) }] : []),
    { name: t("sheet.shuts"), value: number(shuts), note: t("records.turns", { count: turns }) },
    {
      name: measure,
      value: format((forPoints ? points : shuts) / turns),
      note: par !== undefined && t("records.par", { par: format(par) }),
    },
  ];
  return (
    <div class="stack">
      <p class="soft">{rulesSummary({ rules })}</p>
      <Figures figures={figures} />
      {recent.length > 1 ? (
        <Plot
          label={t(forPoints ? "records.plot.score" : "records.plot.shut")}
          lines={[{ name: measure, values: recent }]}
          level={par}
          levelName={t("records.perfect")}
          steps={[
            t("records.match", { match: matches - recent.length + 1 }),
            t("records.match", { match: matches }),
          ]}
          format={format}
        />
      ) : (
        <p>{t("records.first")}</p>
      )}
    </div>
  );
}
