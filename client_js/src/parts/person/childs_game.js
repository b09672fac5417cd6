/** @import { DoorSign, LobbySettings, Rules } from "../../client/protocol.js" */
import { PRESETS } from "../../client/game/rules.js";

/**
 * Whether a child may be playing, who is shown no review, dice check, skill or luck.
 * @param {Pick<Rules, "split" | "scoring">} rules
 * @param {(Partial<DoorSign & LobbySettings> | null | undefined)[]} lobbies What is known of the
 *   game's lobby, and of the one whose card the player has.
 */
export function isChildsGame({ split, scoring }, lobbies) {
  const { little } = PRESETS;
  return (
    (split === little.split && scoring === little.scoring) ||
    lobbies.some((it) => it?.names === "made_up" || it?.purpose === "class" || it?.has_pupils)
  );
}
