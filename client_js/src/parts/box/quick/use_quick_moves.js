import { helpStep, quickMovesOn, usePreference } from "../../../client/storage/preferences.js";

/** Whether quick moves are in force. A child who has the helper needs time to check each sum. */
export function useQuickMoves() {
  const [isChosen, choose] = usePreference(quickMovesOn);
  const [help] = usePreference(helpStep);
  const isBarred = help !== "off";
  return { isOn: isChosen && !isBarred, isChosen, isBarred, choose };
}
