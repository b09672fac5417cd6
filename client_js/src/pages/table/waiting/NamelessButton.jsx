import { useState } from "preact/hooks";
import { Problem } from "../../../ui/forms.jsx";
import { t } from "../../../ui/text/translate.js";

/**
 * Takes the place of a `NameForm` in a lobby that replaces whatever name it is sent.
 * @param {{label: string, look: string, onName: (name: string) => Promise<string>}} props
 */
export function NamelessButton({ label, look, onName }) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function press() {
    if (busy) return;
    setBusy(true);
    setProblem(await onName(t("sit.default_name")));
    setBusy(false);
  }

  return (
    <>
      <button type="button" class={look} aria-disabled={busy} onClick={press}>
        {label}
      </button>
      <Problem text={problem} />
    </>
  );
}
