/** @import { Visit } from "../../../parts/table/use_table.js" */
import { isHosting } from "../../../client/game/seating.js";
import { MAIN_LOBBY } from "../../../client/links.js";
import { useLobby } from "../../../parts/lobby/use_lobby.js";
import { useLasting } from "../../../ui/use_lasting.js";

/** A list takes up to a second to follow a change. */
const UNLISTED_AFTER_MS = 3000;

/**
 * For the host: whether the front page leaves this table out, although it asks to be there.
 * @param {Visit} visit
 */
export function useUnlisted(visit) {
  const { code, lobby, phase } = visit.table;
  const asks = isHosting(visit) && lobby === MAIN_LOBBY && phase !== "finished";
  const { tables, lost } = useLobby(asks ? MAIN_LOBBY : null);
  return useLasting(asks && !lost && tables?.every((row) => row.code !== code), UNLISTED_AFTER_MS);
}
