/** @import { Aim, ReviewedSeat, Table } from "../protocol.js" */
import { decimal, percent, t } from "../text/translate.js";
import { Figures } from "./Figures.jsx";
import { Mistake } from "./Mistake.jsx";
import { Plot } from "./Plot.jsx";
import "./SeatReview.css";

/** @param {number[]} values */
function runningTotal(values) {
  let total = 0;
  return [0, ...values].map((value) => (total += value));
}

/** @param {{table: Table, aim: Aim, seat: ReviewedSeat}} props */
export function SeatReview({
  table,
  aim,
  seat: { choices, accuracy, luck, skill, turns, mistakes },
}) {
  /** @param {number} value */
  const gain = (value) => decimal(value, { signDisplay: "exceptZero" });
  const figures = [
    {
      name: t("review.accuracy"),
      value:
        accuracy === null
          ? "–"
          : percent(accuracy, { minimumFractionDigits: 0, maximumFractionDigits: 0 }),
      note:
        accuracy === null
          ? t("review.no_choices")
          : t("review.best_of", { best: Math.round(accuracy * choices), count: choices }),
    },
    { name: t("review.luck"), value: gain(luck), note: t(`review.luck.${aim}`) },
    { name: t("review.skill"), value: gain(skill), note: t(`review.skill.${aim}`) },
  ];
  return (
    <>
      <Figures figures={figures} />
      <div class="seat-review">
        {turns.length > 0 && (
          <Plot
            label={t("review.plot")}
            lines={[
              { name: t("review.skill"), values: runningTotal(turns.map((turn) => turn.skill)) },
              { name: t("review.luck"), values: runningTotal(turns.map((turn) => turn.luck)) },
            ]}
            level={0}
            levelName={t("review.par")}
            steps={[t("review.start"), t("turn.round", { round: turns[turns.length - 1].round })]}
            format={gain}
          />
        )}
        {mistakes.length > 0 ? (
          <div>
            <h3>{t("review.costliest")}</h3>
            <ol class="mistakes">
              {mistakes.map((mistake) => (
                <Mistake key={mistake.seq} table={table} aim={aim} mistake={mistake} />
              ))}
            </ol>
          </div>
        ) : (
          choices > 0 && <p class="notice">{t("review.perfect")}</p>
        )}
      </div>
    </>
  );
}
