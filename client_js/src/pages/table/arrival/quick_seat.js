/** @import { Refusal } from "../../../client/protocol.js" */
/** @import { Intent } from "../../../parts/options/intent.js" */
/** @import { Visit } from "../../../parts/table/use_table.js" */
import { api } from "../../../client/api.js";
import { seatOf } from "../../../client/game/seating.js";
import { storedName } from "../../../client/storage/identity.js";
import { goToTable } from "../../../parts/options/intent.js";
import { t } from "../../../ui/text/translate.js";

const QUICK_TRIES = 4;

/**
 * Sits at this quick-play table, or goes on to whichever one has a seat.
 * @param {Visit} visit
 * @param {NonNullable<Intent["quick"]>} quick
 * @param {AbortSignal} left
 * @param {{held?: boolean}} [how] With no seat held here, it asks first where the others wait.
 * @returns {Promise<Refusal | null>}
 */
export async function takeQuickSeat(visit, quick, left, { held = true } = {}) {
  const { table, you, sit, addLocal, latest } = visit;
  const tries = quick.tries + 1;
  if (held) {
    const refusal = await sit(quick.name || t("sit.default_name"));
    if (!refusal && quick.name) storedName.write(quick.name);
    if (seatOf(latest() ?? table, you) >= 0) {
      for (const name of quick.companions ?? []) await addLocal(name);
      return refusal;
    }
    if (tries >= QUICK_TRIES) return refusal;
  }
  const { answer, refusal } = await api("POST /api/lobbies/{name}/quick", { name: quick.lobby });
  if (refusal || left.aborted) return refusal ?? null;
  if (answer.code === table.code) return takeQuickSeat(visit, { ...quick, tries }, left);
  goToTable(answer.code, { quick: { ...quick, tries } });
  return null;
}
