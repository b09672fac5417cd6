/** @import { Aim, ReviewedSeat, Rules } from "../../client/protocol.js" */
import { toPlaces } from "../../ui/text/precision.js";
import { decimal, percent, t } from "../../ui/text/translate.js";
import { aidedTurns, balanceOf, wasPlayedFor } from "./balance.js";
import { Figures } from "./Figures.jsx";
import { Mistake } from "./Mistake.jsx";
import { Plot } from "./Plot.jsx";
import "./SeatReview.css";

/** @param {number[]} values */
function runningTotal(values) {
  let total = 0;
  return [0, ...values].map((value) => (total += value));
}

/** @param {{rules: Rules, replay?: string, aim: Aim, seat: ReviewedSeat}} props */
export function SeatReview({ rules, replay, aim, seat }) {
  const { choices, accuracy, accuracy_percent, turns, mistakes } = seat;
  const balance = balanceOf(aim, seat);
  const wasAided = aidedTurns(seat).length > 0;
  const isAllAided = wasPlayedFor(seat);
  const digits = toPlaces(balance.places);
  /** @param {number} value */
  const gain = (value) => decimal(value, { ...digits, signDisplay: "exceptZero" });
  /** @param {"luck" | "skill" | "stand_in"} part */
  const line = (part) => ({
    name: t(`review.${part}`),
    values: runningTotal(turns.map((turn) => turn[part])),
  });
  const skill = {
    name: t("review.skill"),
    value: gain(balance.skill),
    note: t(isAllAided ? "review.skill.none" : `review.skill.${aim}`),
  };
  const standIn = {
    name: t("review.stand_in"),
    value: gain(balance.standIn),
    note: t(`review.stand_in.${aim}`),
  };
  const figures = [
    {
      name: t("review.accuracy"),
      value: accuracy_percent === null ? "–" : percent(accuracy_percent / 100, toPlaces(0)),
      note:
        accuracy === null
          ? t(isAllAided ? "review.played_for" : "review.no_choices")
          : t("review.best_of", { best: Math.round(accuracy * choices), count: choices }),
    },
    { name: t("review.luck"), value: gain(balance.luck), note: t(`review.luck.${aim}`) },
    skill,
    ...(wasAided ? [standIn] : []),
    {
      name: t("review.in_all"),
      value: gain(balance.gain),
      note: t(`review.in_all.${aim}`, {
        result: balance.result,
        par: decimal(balance.par, digits),
      }),
    },
  ];
  return (
    <>
      <Figures figures={figures} />
      <div class="seat-review">
        {turns.length > 0 && (
          <Plot
            label={t("review.plot")}
            lines={[line("skill"), line("luck"), ...(wasAided ? [line("stand_in")] : [])]}
            level={0}
            levelName={t("review.par")}
            steps={[t("review.start"), t("turn.round", { round: turns[turns.length - 1].round })]}
            format={(value) => decimal(value, { signDisplay: "exceptZero" })}
          />
        )}
        {mistakes.length > 0 ? (
          <div>
            <h3>{t("review.costliest")}</h3>
            <ol class="mistakes">
              {mistakes.map((mistake) => (
                <Mistake
                  key={mistake.seq}
                  rules={rules}
                  replay={replay}
                  aim={aim}
                  mistake={mistake}
                />
              ))}
            </ol>
          </div>
        ) : (
          choices > 0 && (
            <p class="notice">{t(wasAided ? "review.partly_own" : "review.perfect")}</p>
          )
        )}
      </div>
    </>
  );
}
