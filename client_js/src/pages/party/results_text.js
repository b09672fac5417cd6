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
export const earlyEndText = ({ early_end, rounds_ended, rules }) =>
  early_end ? t(`party.${early_end}`, { ended: rounds_ended ?? 0, planned: rules.rounds }) : "";
