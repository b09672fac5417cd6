/** @import { Lobby } from "../../../parts/lobby/use_lobby.js" */
import { useRef } from "preact/hooks";
import { api } from "../../../client/api.js";
import { isOwn } from "../../../parts/lobby/use_lobby.js";
import { usePolled } from "../../../ui/loading.jsx";

/** All pages hear of a change at once, so their requests are spread out. */
const SPREAD_MS = 4000;
/** Each game's result is a change too, so a member follows one at once and then rests. */
const REST_MS = 60_000;
/** The lobby's socket tells neither of a go nor of a closing time that has come. */
const OWNERS_PAUSE_MS = 15_000;
const MEMBERS_PAUSE_MS = 180_000;

/**
 * A hosted lobby's challenges, kept up to date. Those that wait for the reader come first.
 * @param {Lobby} lobby
 */
export function useChallenges(lobby) {
  const name = (lobby.settings && lobby.name) ?? "";
  const isOwner = isOwn(lobby);
  const pause = () => (isOwner ? OWNERS_PAUSE_MS : MEMBERS_PAUSE_MS * (1 + Math.random()));
  const restsUntil = useRef(0);

  function membersDelay() {
    const now = performance.now();
    const delay = Math.max(0, restsUntil.current - now) + Math.random() * SPREAD_MS;
    restsUntil.current = now + delay + REST_MS;
    return delay;
  }

  const list = usePolled(name, () => api("GET /api/lobbies/{name}/challenges", { name }), {
    version: lobby.revision,
    delay: isOwner ? undefined : membersDelay,
    pause: ({ challenges }) => (challenges.some(({ closed }) => !closed) ? pause() : 0),
  });
  return list && [...list.challenges].sort((a, b) => Number(b.waits) - Number(a.waits));
}
