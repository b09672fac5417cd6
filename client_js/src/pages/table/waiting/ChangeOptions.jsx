/** @import { TableOptions } from "../../../client/protocol.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { useState } from "preact/hooks";
import { OptionsForm } from "../../../parts/options/OptionsForm.jsx";
import { tableTitle } from "../../../ui/text/names.js";
import { refusalText } from "../../../ui/text/refusals.js";
import { t } from "../../../ui/text/translate.js";

/** @param {{visit: Visit, isHosted: boolean, onDone: () => void}} props */
export function ChangeOptions({ visit: { table, ask }, isHosted, onDone }) {
  const [problem, setProblem] = useState("");
  const { rules, turn_seconds, lobby, coach } = table;

  /** @param {TableOptions} options */
  async function save({ title, ...options }) {
    // The title on show may be masked, and must not replace the one that was typed.
    const retitled = title === tableTitle(table) ? {} : { title };
    const refusal = await ask({ type: "configure", ...options, ...retitled }, table.host);
    if (refusal) setProblem(refusalText(refusal, "options"));
    else onDone();
  }

  return (
    <OptionsForm
      isHosted={isHosted}
      heading={t("waiting.change")}
      action={t("waiting.save")}
      initial={{ title: tableTitle(table), rules, turn_seconds, lobby, coach }}
      problem={problem}
      onSubmit={save}
      onBack={onDone}
    />
  );
}
