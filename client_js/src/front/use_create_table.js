/** @import { TableOptions } from "../protocol.js" */
import { useState } from "preact/hooks";
import { post } from "../connection/http.js";
import { go } from "../shell/navigation.js";
import { root } from "../site.js";
import { ownSecret } from "../storage/identity.js";
import { refusalText } from "../text/refusals.js";

/** Creates a table and goes to it. */
export function useCreateTable() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  /** @param {TableOptions} options */
  async function create(options) {
    if (busy) return;
    setBusy(true);
    setProblem("");
    const result = await post(`${root}api/tables`, ownSecret(), options);
    setBusy(false);
    if (result.refusal) setProblem(refusalText(result.refusal));
    else go(`t/${result.answer.code}`);
  }

  return { create, busy, problem, setProblem };
}
