/** @import { TableOptions } from "../../client/protocol.js" */
/** @import { Plan } from "./plans.js" */

import { fetchLaterParts } from "../../ui/lazy.jsx";
import { goToTable } from "./plans.js";
import { useCreate } from "./use_create.js";

export function useCreateTable() {
  const { create, busy, problem } = useCreate("api/tables");

  /**
   * @param {TableOptions} options
   * @param {Plan} [plan]
   */
  function createTable(options, plan = {}) {
    if (navigator.onLine) fetchLaterParts();
    return create(options, (code) => goToTable(code, plan));
  }

  return { create: createTable, busy, problem };
}
