/** @import { TableOptions } from "../protocol.js" */
/** @import { Plan } from "../joining/plans.js" */
import { goToTable } from "../joining/plans.js";
import { fetchLaterParts } from "../ui/lazy.jsx";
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
