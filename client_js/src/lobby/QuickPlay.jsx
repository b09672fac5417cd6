import { useState } from "preact/hooks";
import { goToTable, holdQuickSeat } from "../play/plans.js";
import { fetchLaterParts } from "../shell/lazy.jsx";
import { NameForm } from "../shell/NameForm.jsx";
import { setOut } from "../shell/navigation.js";
import { Problem } from "../shell/Problem.jsx";
import { storedName } from "../storage/identity.js";
import { refusalText } from "../text/refusals.js";
import { t } from "../text/translate.js";

/**
 * The name comes first, because a seat is held for less time than a child needs to type one.
 * @param {{lobby: string}} props
 */
export function QuickPlay({ lobby }) {
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  /** @param {string} name */
  async function play(name) {
    const isStillWanted = setOut();
    if (navigator.onLine) fetchLaterParts();
    const held = await holdQuickSeat(lobby);
    if (!isStillWanted()) return "";
    if (held.refusal) return refusalText(held.refusal, "lobby");
    goToTable(held.answer.code, { quick: { lobby, name, tries: 0 } });
    return "";
  }

  async function press() {
    const name = storedName.read();
    if (!name) {
      setOut();
      return setAsking(true);
    }
    if (busy) return;
    setBusy(true);
    setProblem(await play(name));
    setBusy(false);
  }

  if (asking) return <NameForm label={t("sit.name")} action={t("quick.go")} onName={play} focus />;
  return (
    <>
      <button type="button" class="button primary large" aria-disabled={busy} onClick={press}>
        {t("quick.play")}
      </button>
      <Problem text={problem} />
    </>
  );
}
