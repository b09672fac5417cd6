/** @import { Refusal } from "../../client/protocol.js" */
/** @import { PartyVisit } from "./use_party.js" */
import { useState } from "preact/hooks";
import { Toast } from "../../ui/Toast.jsx";
import { refusalText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";

/** @param {Refusal} refusal */
function partyRefusal(refusal) {
  if (refusal.reason === "late") return t("party.too_late");
  const isBare = refusal.code === "not_allowed" && !refusal.reason;
  return isBare ? t("party.not_allowed") : refusalText(refusal);
}

/**
 * Gives a `toast` for a lost connection or a refused command. It sees only the commands that are
 * sent through `watched`, which is otherwise the same as `visit`.
 * @param {PartyVisit} visit
 */
export function useSetbacks(visit) {
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  /** @type {PartyVisit} */
  const watched = {
    ...visit,
    async send(command) {
      const answer = await visit.send(command);
      setRefusal(answer);
      return answer;
    },
  };
  const toast =
    visit.status === "reconnecting" ? (
      <Toast text={t("link.reconnecting")} />
    ) : (
      refusal && <Toast text={partyRefusal(refusal)} onDismiss={() => setRefusal(null)} />
    );
  return { watched, toast };
}
