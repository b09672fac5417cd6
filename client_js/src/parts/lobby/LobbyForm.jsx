/** @import { Crowd } from "./claim.js" */
import { useState } from "preact/hooks";
import { fitsInAddress, lobbyPath, withoutClosingMarks } from "../../client/links.js";
import { Problem, TextField } from "../../ui/forms.jsx";
import { Link } from "../../ui/Link.jsx";
import { beginNavigation, go } from "../../ui/navigation.js";
import { badText } from "../../ui/text/refusals.js";
import { t } from "../../ui/text/translate.js";
import { ClaimButtons } from "./ClaimButtons.jsx";
import { claim } from "./claim.js";

/** @param {{focus?: boolean}} props */
export function LobbyForm({ focus }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [toVisit, setToVisit] = useState("");
  const [busy, setBusy] = useState(false);

  /** @param {Crowd} crowd */
  async function open(crowd) {
    const name = withoutClosingMarks(typed.trim());
    if (busy) return;
    setToVisit("");
    if (!fitsInAddress(name)) return setProblem(badText("lobby"));
    const isStillWanted = beginNavigation();
    setBusy(true);
    const outcome = await claim(name, crowd);
    setBusy(false);
    setProblem(outcome.problem);
    if (outcome.problem) setToVisit(outcome.exists ? name : "");
    else if (isStillWanted()) go(lobbyPath(name));
  }

  return (
    <form class="stack">
      <TextField
        label={t("lobby.host")}
        focus={focus}
        dir="auto"
        value={typed}
        placeholder={t("lobby.example")}
        autocomplete="off"
        onChange={setTyped}
      />
      <ClaimButtons action={t("lobby.open")} busy={busy} onClaim={open} />
      <Problem text={problem} />
      {toVisit && (
        <Link to={lobbyPath(toVisit)} class="button">
          {t("lobby.visit", { name: toVisit })}
        </Link>
      )}
    </form>
  );
}
