/** @import { RecentResult } from "../../../client/protocol.js" */
import { DEFAULT_TITLE } from "../../../client/protocol.js";
import { gameTitle, isolated } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";

/** @param {{title: string, kind?: RecentResult["kind"]}} result */
export function resultTitle({ title, kind }) {
  if (kind !== "challenge") return gameTitle({ title });
  if (title === DEFAULT_TITLE) return t("challenge_row.challenge");
  return t("league.challenge", { title: isolated(title) });
}
