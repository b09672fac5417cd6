/** @import { Refusal } from "../protocol.js" */
import { t } from "./translate.js";

/**
 * The page's own words where the code says it all, and otherwise the server's, which have details.
 * @param {Refusal} refusal
 */
export function refusalText({ code, message }) {
  switch (code) {
    case "unavailable":
    case "rate_limited":
    case "table_full":
    case "not_your_turn":
      return t(`error.${code}`);
    default:
      return message || t("error.unavailable");
  }
}
