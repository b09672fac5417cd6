import { t } from "../../ui/text/translate.js";

/**
 * Why a finished party has no places, or that its places are from fewer rounds than were planned.
 * It is empty for a party that ran to its end.
 * @param {{hasPlaces: boolean, ended: number, planned: number}} party With its rounds.
 */
export function endingText({ hasPlaces, ended, planned }) {
  if (!hasPlaces) return t(ended ? "party.stopped" : "party.no_round");
  return ended < planned ? t("party.ended_early", { ended, planned }) : "";
}

/**
 * How many rounds are over. Everyone has a score for each, a latecomer too.
 * @param {{scores: number[]}[]} players
 */
export const roundsEnded = (players) => players[0]?.scores.length ?? 0;
