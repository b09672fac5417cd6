/** @import { RecentResult } from "../../../client/protocol.js" */
import { gameTitle, isolated } from "../../../ui/text/names.js";
import { t } from "../../../ui/text/translate.js";

/** @param {{title: string, kind?: RecentResult["kind"]}} result */
export const resultTitle = ({ title, kind }) =>
  kind === "challenge" ? t("league.challenge", { title: isolated(title) }) : gameTitle({ title });
