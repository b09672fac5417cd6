import { MAIN_LOBBY } from "../links.js";
import { useLobby } from "./use_lobby.js";

/** @typedef {ReturnType<typeof useHomeLobby>} HomeLobby */

/**
 * Attends the lobby that a table or party is in. `settings` is null unless someone hosts it.
 * @param {string | null} name
 */
export function useHomeLobby(name) {
  const named = name === MAIN_LOBBY ? null : name;
  const lobby = useLobby(named, { attend: true });
  // A game can move to another lobby, and what was heard of the last one then no longer holds.
  const isHeard = named !== null && lobby.name === named;
  const settings = isHeard ? lobby.settings : null;
  return {
    ...lobby,
    name: named,
    settings,
    call: isHeard ? lobby.call : null,
    givesNames: settings?.names === "made_up",
    /** Whether it is too soon to know if a name must be asked for. */
    isAwaited: named !== null && !isHeard && !lobby.lost,
  };
}
