/** @import { TableOptions } from "../../client/protocol.js" */
/** @import { Intent } from "./intent.js" */
import { api } from "../../client/api.js";
import { fetchLaterParts } from "../../ui/lazy.jsx";
import { navigateAfter } from "../../ui/navigation.js";
import { refusalText } from "../../ui/text/refusals.js";
import { useAction } from "../../ui/use_action.js";
import { goToTable } from "./intent.js";

/**
 * @param {TableOptions} body
 * @param {Intent} [intent]
 */
function createTable(body, intent = {}) {
  if (navigator.onLine) fetchLaterParts();
  return navigateAfter(api("POST /api/tables", { body }), ({ code }) => goToTable(code, intent));
}

export const useCreateTable = () =>
  useAction(createTable, (refusal) => refusalText(refusal, "options"));
