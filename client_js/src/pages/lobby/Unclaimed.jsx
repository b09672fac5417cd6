import { useState } from "preact/hooks";
import { ClaimButtons } from "../../parts/lobby/ClaimButtons.jsx";
import { claim } from "../../parts/lobby/claim.js";
import { Problem } from "../../ui/forms.jsx";
import { t } from "../../ui/text/translate.js";

/** @param {{name: string}} props */
export function Unclaimed({ name }) {
  const [problem, setProblem] = useState("");
  return (
    <div class="card">
      <h2>{t("club.unclaimed")}</h2>
      <p class="soft">{t("club.unclaimed.about")}</p>
      <ClaimButtons
        action={t("club.claim")}
        onClaim={async (crowd) => setProblem((await claim(name, crowd)).problem)}
      />
      <Problem text={problem} />
    </div>
  );
}
