/** @import { PartyVisit } from "./use_party.js" */
import { ConnectionToast } from "../../ui/Toast.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/**
 * Tells of a lost connection or a refused command.
 * @param {{visit: PartyVisit, forHost?: boolean}} props
 */
export function PartyToast({ visit: { status, refused, dismiss }, forHost }) {
  function problem() {
    // Another host, or the party itself, got there first, and the page already shows it.
    if (!refused || (forHost && refused.code === "wrong_phase")) return "";
    if (refused.reason === "late") return t("party.too_late");
    if (refused.code !== "not_allowed") return refusalText(refused);
    if (forHost) return t("host.refused");
    return refused.reason ? refusalText(refused) : t("party.not_allowed");
  }
  const reconnecting = status === "reconnecting";
  return <ConnectionToast reconnecting={reconnecting} problem={problem()} onDismiss={dismiss} />;
}
