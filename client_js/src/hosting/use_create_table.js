/** @import { TableOptions } from "../protocol.js" */
/** @import { Plan } from "../joining/plans.js" */
import { useState } from "preact/hooks";
import { post } from "../connection/http.js";
import { goToTable } from "../joining/plans.js";
import { root } from "../site.js";
import { ownSecret } from "../storage/identity.js";
import { refusalText } from "../text/refusals.js";
import { fetchLaterParts } from "../ui/lazy.jsx";
import { setOut } from "../ui/navigation.js";

/** Creates a table and goes to it, unless the person has moved on meanwhile. */
export function useCreateTable() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  /**
   * @param {TableOptions} options
   * @param {Plan} [plan]
   */
  async function create(options, plan = {}) {
    if (busy) return;
    setBusy(true);
    setProblem("");
    const isStillWanted = setOut();
    if (navigator.onLine) fetchLaterParts();
    const result = await post(`${root}api/tables`, ownSecret(), options);
    setBusy(false);
    if (!isStillWanted()) return;
    if (result.refusal) setProblem(refusalText(result.refusal, "options"));
    else goToTable(result.answer.code, plan);
  }

  return { create, busy, problem };
}
