/** @import { ReportRow } from "../../client/protocol.js" */
import { t } from "../../ui/text/translate.js";

/** @typedef {Pick<ReportRow, "place" | "total" | "shuts" | "tie_break_ms">} Placed */

/**
 * Why any of `shown` has the same total as someone in `all`, but another place. It may be empty.
 * @param {Placed[]} shown
 * @param {Placed[]} [all]
 */
export function tieBreakText(shown, all = shown) {
  const byShuts = shown.some((one) =>
    all.some((other) => other.total === one.total && other.shuts !== one.shuts),
  );
  const bySpeed = shown.some(({ tie_break_ms }) => typeof tie_break_ms === "number");
  if (bySpeed) return t(byShuts ? "party.tie" : "party.tie.speed");
  return byShuts ? t("result.tie.shuts") : "";
}

/**
 * The first `most`, and how many more share the place of the last of them.
 * @template {Placed} T
 * @param {T[]} ranked From first to last.
 * @param {number} most
 */
export function firstFew(ranked, most) {
  const shown = ranked.slice(0, most);
  const level = ranked.slice(most).filter(({ place }) => place === shown[most - 1].place).length;
  return { shown, level };
}
