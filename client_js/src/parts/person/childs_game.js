/** @import { Rules } from "../../client/protocol.js" */
/** @import { LocalPerson } from "../../client/storage/people.js" */
/** @import { HomeLobby } from "../lobby/home_lobby.jsx" */
import { isForChildren } from "../../client/game/rules.js";

/**
 * Whether a child may be playing, who is shown no review, dice check, skill or luck.
 * @param {Rules} rules
 * @param {Pick<HomeLobby, "name" | "givesNames" | "settings">} lobby The one that the game is in.
 * @param {Pick<LocalPerson, "roster">} person
 */
export function isChildsGame(rules, { name, givesNames, settings }, { roster }) {
  // A club's regulars have cards as pupils do, which only the club's own settings tell apart.
  const isRegular = roster === name && settings?.purpose === "club";
  const isPupil = Boolean(roster) && !isRegular;
  return isForChildren(rules) || givesNames || settings?.purpose === "class" || isPupil;
}
