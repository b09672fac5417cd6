/** @import { LobbySettings } from "../protocol.js" */
import { useState } from "preact/hooks";
import { post } from "../connection/http.js";
import { root } from "../site.js";
import { ownSecret } from "../storage/identity.js";
import { keptOutText } from "../text/kept_out.js";
import { refusalText } from "../text/refusals.js";
import { beginNavigation } from "../ui/navigation.js";

/**
 * Creates a table or a party and goes to it, unless the person has moved on meanwhile.
 * @param {string} route
 * @param {LobbySettings | null} [lobbySettings] Those of the hosted lobby that it is made in.
 */
export function useCreate(route, lobbySettings) {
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
    if (lobbySettings && result.refusal?.code === "not_allowed")
      setProblem(keptOutText(lobbySettings));
    else if (result.refusal) setProblem(refusalText(result.refusal, "options"));
    else goTo(result.answer.code);
  }

  return { create, busy, problem };
}
