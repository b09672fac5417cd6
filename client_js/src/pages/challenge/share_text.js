import { dateText, t } from "../../ui/text/translate.js";

/**
 * Whole sentences, since a screen reader spells out a grid of coloured squares. They name no roll,
 * no tile, and not which box was the hard one.
 * @param {{date: string, shuts: number, total: number, streak: number, link: string}} go
 */
export const shareText = ({ date, shuts, total, streak, link }) =>
  [
    t("daily.share.heading", { date: dateText(date, { dateStyle: "long" }) }),
    t("daily.share.result", { shuts, total }),
    streak > 1 && `${t("daily.streak", { count: streak })}.`,
    link,
  ]
    .filter(Boolean)
    .join("\n");
