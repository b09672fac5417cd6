/** @import { ScreenVisit } from "../WithOverview.jsx" */
import { useState } from "preact/hooks";
import { signed } from "../../../client/connection/http.js";
import { root } from "../../../client/site.js";
import { ownSecret } from "../../../client/storage/identity.js";
import { ConfirmButton } from "../../../ui/ConfirmButton.jsx";
import { Problem } from "../../../ui/forms.jsx";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";

/**
 * Lets the party's founder take back the rights that a host's link gave, as to the wrong person.
 * @param {ScreenVisit} visit
 */
export function OtherHosts({ party: { code, host, cohosts }, you }) {
  const [problem, setProblem] = useState("");
  if (you !== host || cohosts.length === 0) return null;

  async function dismiss() {
    const replies = await Promise.all(
      cohosts.map((cohost) =>
        signed("DELETE", `${root}api/parties/${code}/hosts/${cohost}`, ownSecret()),
      ),
    );
    const refusal = replies.find((reply) => reply.refusal)?.refusal;
    setProblem(refusal ? refusalText(refusal) : "");
  }

  return (
    <>
      <ConfirmButton
        action={t("host.only_here")}
        warning={t("host.only_here.warning", { count: cohosts.length })}
        yes={t("players.remove_yes")}
        no={t("players.remove_no")}
        onYes={dismiss}
      />
      <Problem text={problem} />
    </>
  );
}
