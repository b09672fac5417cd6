import { useState } from "preact/hooks";
import { claim } from "../lobby/claim.js";
import { t } from "../text/translate.js";
import { Problem } from "../ui/Problem.jsx";

/** @param {{name: string}} props */
export function Unclaimed({ name }) {
  const [problem, setProblem] = useState("");
  return (
    <div class="card">
      <h2>{t("club.unclaimed")}</h2>
      <p class="soft">{t("club.unclaimed.about")}</p>
      <button
        type="button"
        class="button"
        onClick={async () => setProblem((await claim(name)).problem)}
      >
        {t("club.claim")}
      </button>
      <Problem text={problem} />
    </div>
  );
}
