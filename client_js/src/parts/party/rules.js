/** @import { PartyOutline, Rules } from "../../client/protocol.js" */
import { DEFAULT_RULES } from "../../client/protocol.js";

/**
 * A party's rules as a table's, for the parts that both use.
 * @param {Pick<PartyOutline, "rules">} party
 * @returns {Rules}
 */
export const rulesOf = ({ rules }) => ({ ...DEFAULT_RULES, shut_wins_round: false, ...rules });
