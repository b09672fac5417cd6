/** @import { Leaders } from "../../client/protocol.js" */
/** @import { Party } from "../../parts/party/use_party.js" */
import { t } from "../../ui/text/translate.js";

const TIE_BREAKS = /** @type {const} */ ({
  shuts: "result.tie.shuts",
  speed: "party.tie.speed",
  both: "party.tie",
});

/** @param {Pick<Leaders, "tie_break">} ranking */
export const tieBreakText = ({ tie_break }) => (tie_break ? t(TIE_BREAKS[tie_break]) : "");

/** @param {Party} party */
export function earlyEndText({ early_end, rounds_ended: ended, rules }) {
  if (early_end === "ended_early") return t("party.ended_early", { ended, planned: rules.rounds });
  return early_end ? t(early_end === "no_round" ? "party.no_round" : "party.stopped") : "";
}
