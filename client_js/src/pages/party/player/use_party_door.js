/** @import { HomeLobby } from "../../../parts/lobby/home_lobby.jsx" */
/** @import { PartyVisit } from "../../../parts/party/use_party.js" */
import { doorPass } from "../../../client/storage/door_passes.js";
import { currentPerson } from "../../../client/storage/people.js";
import { useClassDoor } from "../../../parts/lobby/class_door.js";

/**
 * A seat makes its sitter a member, so a class's party shows a stranger the class's door first.
 * Once the party is over, only a tablet of that class is shown it.
 * @param {PartyVisit} visit
 * @param {HomeLobby} homeLobby
 */
export function usePartyDoor({ party, me, hosting }, { hosted, standing, isAwaited }) {
  const belongs = Boolean(me || hosting) || standing === "member" || standing === "owner";
  const mayComeIn = party.phase !== "finished" || Boolean(hosted && doorPass(hosted));
  const isPupil = party.lobby !== null && currentPerson().roster === party.lobby;
  const door = useClassDoor(isPupil ? party.lobby : hosted, !belongs && mayComeIn);
  const isTooSoon = isAwaited && !belongs && !isPupil;
  return { ...door, holds: door.holds || isTooSoon };
}
