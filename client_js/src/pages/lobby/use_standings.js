/** @import { Lobby } from "../../parts/lobby/use_lobby.js" */
import { api } from "../../client/api.js";
import { isOwn } from "../../parts/lobby/use_lobby.js";
import { usePolled } from "../../ui/loading.jsx";

/** All pages hear of a change at once, so their requests are spread out: more, in a big league. */
const SPREAD_MS = 1000;
const SPREAD_FOR_EACH_ROW_MS = 50;

/**
 * A hosted lobby's league, kept up to date.
 * @param {Lobby} lobby
 * @param {{wall?: true, season?: number, code?: string}} [which] `code` is the lobby's, by which a
 *   wall that is no member reads.
 */
export function useStandings(lobby, { code, ...query } = {}) {
  const name = (lobby.settings && lobby.name) ?? "";
  const headers = code ? { "Shutbox-Lobby-Code": code } : undefined;
  const load = () => api("GET /api/lobbies/{name}/standings", { name, query, headers });
  // Owners and walls are few, and an owner is waiting to see their own change.
  const spread = query.wall || isOwn(lobby) ? 0 : Math.random();
  return usePolled(name && JSON.stringify([query, code]), load, {
    version: lobby.revision,
    delay: ({ players }) => spread * (SPREAD_MS + SPREAD_FOR_EACH_ROW_MS * players.length),
  });
}
