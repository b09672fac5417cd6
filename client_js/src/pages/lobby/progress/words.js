/** @import { Advice, LessonRow, WrongPick } from "../../../client/protocol.js" */
/** @import { Answers } from "../../../parts/report/right_first.js" */
import { today } from "../../../client/dates.js";
import { sum } from "../../../client/game/moves.js";
import { PROGRESS } from "../../../client/protocol.js";
import { rightFirstPercent } from "../../../parts/report/right_first.js";
import { isolated } from "../../../ui/text/names.js";
import { addition, dateAndTime, dateText, numberList, t } from "../../../ui/text/translate.js";

/** Below this percentage, a cell of the grid asks for help. */
export const SHAKY_PERCENT = 50;

/** @param {Answers} answers */
export function bandOf(answers) {
  if (answers.asked < PROGRESS.leastAnswers) return "few";
  const percent = rightFirstPercent(answers);
  if (percent >= PROGRESS.securePercent) return "secure";
  return percent >= SHAKY_PERCENT ? "shaky" : "weak";
}

/** @param {Advice} advice */
export function adviceText({ practise, too_few }) {
  if (too_few) return t("progress.advice.unknown");
  if (practise.length === 0) return t("progress.advice.none");
  return t("progress.advice.practise", { totals: numberList([...practise].sort((a, b) => a - b)) });
}

/**
 * "For 9 picked 2 + 6", and what was wrong with that.
 * @param {WrongPick} pick
 * @returns {[string, string]}
 */
export function wrongPickText({ total, tiles }) {
  const picked = t("progress.picked", { total, tiles: addition(tiles) });
  const over = sum(tiles) - total;
  if (over === 0) return [picked, t("progress.picked.barred")];
  return [
    picked,
    t(over > 0 ? "progress.picked.over" : "progress.picked.short", { by: Math.abs(over) }),
  ];
}

/** @param {LessonRow} lesson */
export const lessonText = ({ ended_at, title }) => `${dateAndTime(ended_at)} · ${isolated(title)}`;

/** @param {number} since */
export const termText = (since) =>
  t("progress.since", { date: dateText(today(new Date(since)), { dateStyle: "long" }) });

/** @param {LessonRow} lesson */
export const dayText = ({ ended_at }) =>
  dateText(today(new Date(ended_at)), { day: "numeric", month: "short" });
