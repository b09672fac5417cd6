import { useState } from "preact/hooks";
import { post } from "../../client/connection/http.js";
import { root } from "../../client/site.js";
import { ownSecret } from "../../client/storage/identity.js";
import { beginNavigation } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";

/**
 * Creates a table or a party and goes to it, unless the person has moved on meanwhile.
 * @param {string} route
 */
export function useCreate(route) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  /**
   * @param {object} options
   * @param {(code: string) => void} goTo
   */
  async function create(options, goTo) {
    if (busy) return;
    setBusy(true);
    setProblem("");
    const isStillWanted = beginNavigation();
    const result = await post(root + route, ownSecret(), options);
    setBusy(false);
    if (!isStillWanted()) return;
    if (result.refusal) setProblem(refusalText(result.refusal, "options"));
    else goTo(result.answer.code);
  }

  return { create, busy, problem };
}
